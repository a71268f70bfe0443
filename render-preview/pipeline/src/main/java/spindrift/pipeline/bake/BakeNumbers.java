package spindrift.pipeline.bake;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.presets.form.Decimals;

/** Numbers as a bake writes them. */
final class BakeNumbers {
    private static final int DIGITS = 7;

    private BakeNumbers() {}

    static double of(double value) {
        return Decimals.significant(value, DIGITS);
    }

    static List<Double> of(Vector3dc vector) {
        return List.of(of(vector.x()), of(vector.y()), of(vector.z()));
    }

    /** So far either way along each axis. */
    static Manifest.Bounds bounds(Vector3dc reach) {
        return new Manifest.Bounds(of(reach.negate(new Vector3d())), of(reach));
    }

    /** One row of a CSV file. */
    static String row(DoubleStream values) {
        return values.mapToObj(value -> Decimals.text(Decimals.round(value, 5)))
                .collect(Collectors.joining(",", "", "\n"));
    }
}
