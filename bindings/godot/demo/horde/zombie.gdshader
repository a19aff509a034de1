// Draws a zombie from above, facing right. Its arms swing with its speed.
shader_type canvas_item;

varying vec2 at;
varying flat vec4 own; // Speed, gait, state, and a number of its own.

void vertex() {
	at = VERTEX;
	own = INSTANCE_CUSTOM;
}

float disc(vec2 offset, float radius) {
	return 1.0 - smoothstep(radius - 0.7, radius + 0.7, length(offset));
}

void fragment() {
	float swing = sin(TIME * 9.0 + own.w * TAU) * min(own.x / 30.0, 2.0) * sign(at.y);
	float arms = disc(vec2(at.x - clamp(at.x, 0.0, 9.0 + swing), abs(at.y) - 5.5), 2.0);
	float shoulders = disc(at * vec2(1.4, 1.0), 8.0);
	float head = disc(at - vec2(1.5, 0.0), 4.2);
	vec3 skin = mix(vec3(0.45, 0.75, 0.35), vec3(0.7, 0.85, 0.45), own.w);
	COLOR = vec4(mix(skin, skin * 0.55, shoulders * (1.0 - head)), max(arms, max(shoulders, head)));
}
