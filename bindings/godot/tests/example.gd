## Plays the example for 20 seconds, in which the horde must get round the U.
extends SceneTree


func _initialize() -> void:
	var game: Node = load("res://main.tscn").instantiate()
	root.add_child(game)
	var most_alert := 0.0
	for tick in 1200:
		await physics_frame
		most_alert = maxf(most_alert, Array(game.guards.alert).max())
	var positions: PackedVector2Array = game.horde.crowd.get_positions()
	var near := Swarm.within_range(positions, game.player[0], 200).count(1)
	print("%d reached the player, and a guard's alert rose to %.2f" % [near, most_alert])
	quit(0 if near > positions.size() * 0.9 and most_alert > 0.9 else 1)
