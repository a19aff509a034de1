# Routes and the learned map.
