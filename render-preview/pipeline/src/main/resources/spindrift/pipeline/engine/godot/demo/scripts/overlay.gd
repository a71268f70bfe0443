extends CanvasLayer
## The demo's controls. They show the ocean's state, and change it only when the user moves them.

signal package_picked(index: int)

@export var ocean: SpindriftOcean
## The Beaufort scale's name for each whole force.
@export var force_names: PackedStringArray

@onready var _packages: OptionButton = %Packages
@onready var _force_name: Label = %ForceName
@onready var _force: HSlider = %Force
@onready var _storm: CheckButton = %Storm


func _ready() -> void:
	_packages.item_selected.connect(package_picked.emit)
	_force.value_changed.connect(_on_force_moved)
	_storm.toggled.connect(_on_storm_toggled)


func _process(_delta: float) -> void:
	_force.set_value_no_signal(ocean.force)
	_force_name.text = "Force %.1f: %s" % [ocean.force, force_names[roundi(ocean.force)]]
	_storm.visible = ocean.is_loaded() and ocean.package.part("sky").table("storm") != null
	_storm.set_pressed_no_signal(ocean.play_storm)


func list_packages(titles: PackedStringArray) -> void:
	_packages.visible = titles.size() > 1
	for title in titles:
		_packages.add_item(title)


func _on_force_moved(force: float) -> void:
	ocean.play_storm = false
	ocean.force = force


func _on_storm_toggled(playing: bool) -> void:
	if playing:
		ocean.time = 0
	ocean.play_storm = playing
