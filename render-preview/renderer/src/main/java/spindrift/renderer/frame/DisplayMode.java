package spindrift.renderer.frame;

import spindrift.presets.water.Layer;

/** What the water shows: all its layers, one layer alone, or a debug view. */
public enum DisplayMode {
    ALL("All layers"),
    DIFFUSE(Layer.DIFFUSE.toString()),
    SPECULAR(Layer.SPECULAR.toString()),
    NORMAL(Layer.NORMAL.toString()),
    REFLECTION(Layer.REFLECTION.toString()),
    TINT(Layer.TINT.toString()),
    REFRACTION(Layer.REFRACTION.toString()),
    SSS(Layer.SSS.toString()),
    FOAM(Layer.FOAM.toString()),
    GRID("Debug: grid"),
    CASCADES("Debug: cascades"),
    FOAM_DENSITY("Debug: foam density"),
    DEPTH("Debug: depth"),
    WAVEFRONTS("Debug: wavefronts"),
    SKY_OCCLUSION("Debug: sky occlusion"),
    LOD("Debug: LOD");

    private final String label;

    DisplayMode(String label) {
        this.label = label;
    }

    /** Returns the macro that selects it in {@code debug-views.glsl}. */
    public String macro() {
        return "SHOW_" + name();
    }

    /** Returns whether it shows light, which is tone-mapped. The other modes show data in exact colours. */
    public boolean isRadiance() {
        return switch (this) {
            case ALL, DIFFUSE, SPECULAR, REFLECTION, REFRACTION, SSS, FOAM -> true;
            default -> false;
        };
    }

    @Override
    public String toString() {
        return label;
    }
}
