package spindrift.pipeline.csv;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Range;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Vorticle;

/** Writes one row for each emitter, with all of its settings but the table that {@link EmitterCsv} writes. */
public final class EmitterSettingsCsv {
    private static final String HEADER =
            "emitter,occurrence,trigger,activeFromDb,activeToDb,volumeDb,follow,on,ship,x,height,z,"
                    + "vorticle,vorticleRadius,vorticleSpeed,sounds\n";

    private EmitterSettingsCsv() {}

    /** {@code sounds} returns the files that an emitter plays, whose names need no quotes. */
    public static String write(List<Emitter> emitters, Function<Emitter, List<String>> sounds) {
        List<EmitterId> ids = EmitterId.ofAll(emitters);
        return IntStream.range(0, emitters.size())
                .mapToObj(i -> row(ids.get(i), emitters.get(i), sounds.apply(emitters.get(i))))
                .collect(Collectors.joining("", HEADER, ""));
    }

    private static String row(EmitterId id, Emitter emitter, List<String> sounds) {
        Range active = emitter.get(Emitter.ACTIVE).toRange();
        Vorticle vorticle = emitter.get(Emitter.VORTICLE);
        String ship = emitter.get(Emitter.SHIP);
        List<String> cells = List.of(
                NameCell.write(id),
                String.valueOf(id.occurrence().orElse(1)),
                EnumType.id(emitter.get(Emitter.TRIGGER)),
                Decimals.text(active.low()),
                Decimals.text(active.high()),
                Decimals.text(emitter.get(Emitter.VOLUME)),
                Decimals.text(emitter.get(Emitter.FOLLOW)),
                EnumType.id(emitter.get(Emitter.ON)),
                ship.isEmpty() ? "" : NameCell.write(new EmitterId(ship, OptionalInt.empty())),
                Decimals.text(emitter.get(Emitter.POSITION).first()),
                Decimals.text(emitter.get(Emitter.HEIGHT)),
                Decimals.text(emitter.get(Emitter.POSITION).second()),
                EnumType.id(vorticle.get(Vorticle.KIND)),
                Decimals.text(vorticle.get(Vorticle.RADIUS)),
                Decimals.text(vorticle.get(Vorticle.SPEED)),
                String.join(" ", sounds));
        return String.join(",", cells) + "\n";
    }
}
