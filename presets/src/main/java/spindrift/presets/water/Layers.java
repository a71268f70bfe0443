package spindrift.presets.water;

import java.util.Arrays;
import java.util.List;
import spindrift.presets.form.BooleanType;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;

/** Which of the water's layers are switched on. */
public record Layers(GroupValues<Layers> values) implements Group<Layers> {
    public static final Form<Layers> FORM = new Form<>(Layers::new);

    private static final List<Parameter<Layers, Boolean>> SWITCHES = Arrays.stream(Layer.values())
            .map(layer -> FORM.add(EnumType.id(layer), layer.toString(), BooleanType.INSTANCE, true, layer.help()))
            .toList();

    /** Returns the parameter that switches a layer on or off. */
    public static Parameter<Layers, Boolean> of(Layer layer) {
        return SWITCHES.get(Arrays.asList(Layer.values()).indexOf(layer));
    }
}
