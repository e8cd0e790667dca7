## A crowd that chases the player along one field of routes.
extends MultiMeshInstance2D

const COUNT := 1500
const RADIUS := 3.0

var _terrain := SwarmTerrain.new()
var _field := SwarmField.new()

@onready var crowd: SwarmCrowd = $Crowd


func start(level: TileMapLayer, tiles: SwarmTiles) -> void:
	_terrain.build(tiles, RADIUS)
	crowd.set_walls(level)
	var places := PackedVector2Array()
	for i in COUNT:
		places.append(Vector2(60 + 9 * floori(i / 30.0), 170 + 7 * (i % 30)))
	crowd.add_agents(places, RADIUS, Swarm.random(55, 85, 1, 0, 0, COUNT))
	multimesh = MultiMesh.new()
	multimesh.mesh = _arrowhead()


func tick(player: Vector2, delta: float) -> void:
	_field.build(_terrain, player)
	crowd.follow_field(_field)
	crowd.step(delta)
	crowd.fill_multimesh(multimesh)


func _arrowhead() -> Mesh:
	var corners := PackedVector2Array([Vector2(1.3, 0), Vector2(-1, 0.8), Vector2(-1, -0.8)])
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	var arrowhead := ArrayMesh.new()
	arrowhead.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return arrowhead
