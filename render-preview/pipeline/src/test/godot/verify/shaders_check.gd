extends "check.gd"
## Every shader of the add-on passes Godot's parser, which also runs without a display.

const FOLDER := "res://addons/spindrift/shaders/"


func run() -> void:
	for file in DirAccess.get_files_at(FOLDER):
		if file.get_extension() == "gdshader":
			var shader := Shader.new()
			shader.take_over_path(FOLDER + "copy_of_" + file)
			# Only a shader that compiles lists its uniforms, so each is given one.
			shader.code = FileAccess.get_file_as_string(FOLDER + file) + "\nuniform float compiled;\n"
			expect(not shader.get_shader_uniform_list().is_empty(), file + " compiles")
