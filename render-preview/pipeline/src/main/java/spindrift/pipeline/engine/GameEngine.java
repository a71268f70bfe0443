package spindrift.pipeline.engine;

import java.util.SortedMap;

/** An engine that packages can be exported for, with the code that plays them there. */
public enum GameEngine {
    GODOT("Godot 4"),
    HLSL("HLSL, for Unity or Unreal");

    private final String label;

    GameEngine(String label) {
        this.label = label;
    }

    public boolean hasDemo() {
        return this == GODOT;
    }

    /** Returns the folder of {@link #code}, from the project's root and with a slash at the end. */
    String codeFolder() {
        return switch (this) {
            case GODOT -> GodotAddon.FOLDER;
            case HLSL -> HlslShaders.FOLDER;
        };
    }

    /** Returns the add-on or the shaders, by their paths from the project's root. */
    SortedMap<String, byte[]> code() {
        return switch (this) {
            case GODOT -> GodotAddon.files();
            case HLSL -> HlslShaders.files();
        };
    }

    @Override
    public String toString() {
        return label;
    }
}
