@tool
extends RefCounted
## Godot frees a stopped sound only after its next mix, and reports a leak if the game quits before then.

const MAX_WAIT_MSEC := 500
const POLL_MSEC := 2


## Makes the game wait for that mix when it quits, after all nodes have left the tree.
static func wait_at_exit(tree: SceneTree) -> void:
	if not tree.root.tree_exiting.is_connected(_wait_for_mixes):
		tree.root.tree_exiting.connect(_wait_for_mixes)


static func _wait_for_mixes() -> void:
	var started := Time.get_ticks_msec()
	var waited := 0
	while waited < MAX_WAIT_MSEC and 1000 * AudioServer.get_time_since_last_mix() >= waited - POLL_MSEC:
		OS.delay_msec(POLL_MSEC)
		waited = Time.get_ticks_msec() - started
