extends "../twin_level.gd"


## One end of a connection inside this process, which delays each packet by 0 to 2 frames.
class Wire extends MultiplayerPeerExtension:
	var id: int
	var far_end: WeakRef
	var _inbox: Array[PackedByteArray] = []
	var _due: Array[int] = []
	var _random := RandomNumberGenerator.new()

	func _init(own_id: int) -> void:
		id = own_id
		_random.seed = own_id

	func _put_packet_script(packet: PackedByteArray) -> Error:
		var other: Wire = far_end.get_ref()
		other._inbox.append(packet)
		other._due.append(maxi(Engine.get_process_frames() + _random.randi_range(0, 2), other._due.back() if other._due else 0))
		return OK

	func _get_packet_script() -> PackedByteArray:
		_due.pop_front()
		return _inbox.pop_front()

	func _get_available_packet_count() -> int:
		return _due.bsearch(Engine.get_process_frames(), false)

	func _get_packet_peer() -> int: return 3 - id
	func _get_unique_id() -> int: return id
	func _is_server() -> bool: return id == 1
	func _get_connection_status() -> ConnectionStatus: return CONNECTION_CONNECTED
	func _get_packet_channel() -> int: return 0
	func _get_packet_mode() -> TransferMode: return TRANSFER_MODE_RELIABLE
	func _get_max_packet_size() -> int: return 1 << 16
	func _is_server_relay_supported() -> bool: return false
	func _set_transfer_channel(_channel: int) -> void: pass
	func _set_transfer_mode(_mode: TransferMode) -> void: pass
	func _set_target_peer(_peer: int) -> void: pass
	func _poll() -> void: pass
	func _close() -> void: pass


var _peers: Array[Node] = []
var _frames := 0


# The synchronizer's own interval counts real time, which these tests outrun. So every third frame sends.
func _process(_delta: float) -> void:
	_frames += 1
	for peer: Node in _peers:
		if peer.multiplayer.get_unique_id() == 2 or _frames % 3 == 0:
			peer.multiplayer.poll()


# The nodes go first: a release build of the engine complains if they outlive their SceneMultiplayer.
func _disconnect() -> void:
	get_tree().multiplayer_poll = true
	while _peers:
		var path: NodePath = _peers.back().get_path()
		_peers.pop_back().free()
		get_tree().set_multiplayer(null, path)


## Returns the server's creature and the client's.
func _connect(properties: Array[String]) -> Array[Node]:
	get_tree().multiplayer_poll = false
	var wires: Array[Wire] = [Wire.new(1), Wire.new(2)]
	var creatures: Array[Node] = []
	for wire: Wire in wires:
		wire.far_end = weakref(wires[2 - wire.id])
		var peer := add(SubViewport.new(), {name = "Server" if wire.id == 1 else "Client", own_world_3d = true})
		get_tree().set_multiplayer(with(SceneMultiplayer.new(), {multiplayer_peer = wire}), peer.get_path())
		_peers.append(peer)
		put_floor(peer)
		creatures.append(put_creature(0, 0, {name = "Creature", autostart = false}, peer))
		var config := SceneReplicationConfig.new()
		for property: String in properties:
			config.add_property(".:" + property)
		add(MultiplayerSynchronizer.new(), {name = "Synchronizer", replication_config = config}, creatures.back())
	for wire: Wire in wires:
		wire.peer_connected.emit(3 - wire.id)
	await run(0.5)
	return creatures


func test_a_client_follows_smoothly_from_positions_alone() -> void:
	var pair := await _connect(["position"])
	var gaits := record(pair[1].gait_changed)
	pair[0].go_to(at(0, 20), Creature3D.GAIT_RUN)
	await run(1.5)
	for frame: int in 90:
		var before := where(pair[1])
		await get_tree().process_frame
		check_near((where(pair[1]) - before).y * 60.0, 5.0, 2.0, "its speed in one frame")
		check_at(pair[1], where(pair[0]), 1.0, "the client's")
	check(facing(pair[1]).y > 0.99 and absf(pair[1].speed - units(5.0)) < units(0.8), "it faces its way, at speed")
	await run(3.0)
	check_at(pair[1], where(pair[0]), 0.001, "at the end the client's")
	check_equal(gaits.filter(func(gait: int) -> bool: return gait != Creature3D.GAIT_WALK), [Creature3D.GAIT_RUN, Creature3D.GAIT_IDLE], "its gaits")
	pair[0].teleport(at(40, 0))
	await run(0.12)
	check_at(pair[1], Vector2(40, 0), 0.001, "after a teleport the client's")
	pair[1].set_multiplayer_authority(2)
	pair[0].set_multiplayer_authority(2)
	pair[1].go_to(at(43, 0))
	await run(3.0)
	check(where(pair[1]).x > 42.5 and where(pair[0]).x > 42.5, "with the authority, they swap roles")
	_disconnect()


func test_rotation_gait_speed_and_state_can_be_sent() -> void:
	var pair := await _connect(["position", "rotation", "gait", "speed", "state"])
	face(pair[0], Vector2.UP)
	pair[0].set_modifier(0, make("CreatureModifier", {override_tag = true, tag = 300}))
	await run(1.0)
	check(facing(pair[1]).dot(Vector2.UP) > 0.999 and pair[1].state == 300, "it turns on the spot, and has the state")
	pair[0].walk()
	await run(1.0)
	check(pair[1].speed == pair[0].speed and pair[1].gait == Creature3D.GAIT_WALK, "it has the speed and gait")
	_disconnect()
