package spindrift.pipeline.bake;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.presets.form.Decimals;

/** Rounds and formats the numbers in a bake's files. */
final class BakeNumbers {
    private static final int DIGITS = 7;

    private BakeNumbers() {}

    static double of(double value) {
        return Decimals.significant(value, DIGITS);
    }

    static List<Double> of(Vector3dc vector) {
        return List.of(of(vector.x()), of(vector.y()), of(vector.z()));
    }

    /** Returns bounds that extend the same distance both ways along each axis. */
    static Manifest.Bounds bounds(Vector3dc extent) {
        return new Manifest.Bounds(of(extent.negate(new Vector3d())), of(extent));
    }

    /** Returns one row of a CSV file. */
    static String row(DoubleStream values) {
        return values.mapToObj(value -> Decimals.text(Decimals.round(value, 5)))
                .collect(Collectors.joining(",", "", "\n"));
    }
}
