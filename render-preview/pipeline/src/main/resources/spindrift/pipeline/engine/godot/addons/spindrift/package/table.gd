@tool
extends RefCounted
## Numbers and small images along one axis, such as the force. Most columns have the name of a shader's uniform.

const COMPONENTS: Dictionary[String, int] = {"int": 1, "float": 1, "vec2": 2, "vec3": 3}

var axis: PackedFloat64Array

# A column or an image has an entry for each row, or only one if it is constant.
var _columns: Dictionary[String, Array] = {}
var _images: Dictionary[String, Array] = {}


## [param decode_images] turns the description of an image into its frames.
func _init(description: Dictionary, decode_images: Callable) -> void:
	axis = description["axis"]
	for column: String in description["columns"]:
		var cells: Dictionary = description["columns"][column]
		_columns[column] = _decode_column(cells)
	for image: String in description["images"]:
		_images[image] = decode_images.call(description["images"][image])


## Returns the row at a position on the axis, with a fraction between two rows. The ends hold.
func row_at(position: float) -> float:
	var after := axis.bsearch(position, false)
	if after == 0 or after == axis.size():
		return maxi(after - 1, 0)
	return after - 1 + inverse_lerp(axis[after - 1], axis[after], position)


## Returns a column's value in a row from [method row_at]. Whole numbers step, and all others are interpolated.
func value(column: String, row: float) -> Variant:
	var rows := _columns[column]
	if rows.size() == 1:
		return rows[0]
	return _mix(rows[floori(row)], rows[ceili(row)], row - floorf(row))


## Returns every column's value at a position on the axis.
func sample(position: float) -> Dictionary:
	var row := row_at(position)
	var values := {}
	for column in _columns:
		values[column] = value(column, row)
	return values


## Returns a texture of every image at a position on the axis.
func sample_textures(position: float) -> Dictionary:
	var row := row_at(position)
	var textures := {}
	for image in _images:
		var frames := _images[image]
		var before: Image = frames[mini(floori(row), frames.size() - 1)]
		var after: Image = frames[mini(ceili(row), frames.size() - 1)]
		textures[image] = ImageTexture.create_from_image(_mix_images(before, after, row - floorf(row)))
	return textures


static func _decode_column(cells: Dictionary) -> Array:
	var type: String = cells["type"]
	var numbers: PackedFloat64Array = cells["values"]
	var elements := []
	for i in range(0, numbers.size(), COMPONENTS[type]):
		match type:
			"int":
				elements.append(int(numbers[i]))
			"float":
				elements.append(numbers[i])
			"vec2":
				elements.append(Vector2(numbers[i], numbers[i + 1]))
			"vec3":
				elements.append(Vector3(numbers[i], numbers[i + 1], numbers[i + 2]))
	if not cells["array"]:
		return elements
	var length: int = cells["size"] / COMPONENTS[type]
	return range(0, elements.size(), length).map(func(first: int) -> Array: return elements.slice(first, first + length))


static func _mix(before: Variant, after: Variant, weight: float) -> Variant:
	if before is not Array:
		return before if before is int else lerp(before, after, weight)
	var elements: Array = before
	var mixed := []
	for i in elements.size():
		mixed.append(_mix(before[i], after[i], weight))
	return mixed


static func _mix_images(before: Image, after: Image, weight: float) -> Image:
	if before == after:
		return before
	var mixed := Image.create_empty(before.get_width(), before.get_height(), false, Image.FORMAT_RGBAH)
	for y in before.get_height():
		for x in before.get_width():
			mixed.set_pixel(x, y, before.get_pixel(x, y).lerp(after.get_pixel(x, y), weight))
	return mixed
