package spindrift.presets.color;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** Converts between sRGB and Oklab, with Björn Ottosson's matrices (2020). */
final class Oklab {
    private static final double[][] RGB_TO_LMS = {
        {0.4122214708, 0.5363325363, 0.0514459929},
        {0.2119034982, 0.6806995451, 0.1073969566},
        {0.0883024619, 0.2817188376, 0.6299787005}
    };
    private static final double[][] LMS_TO_LAB = {
        {0.2104542553, 0.7936177850, -0.0040720468},
        {1.9779984951, -2.4285922050, 0.4505937099},
        {0.0259040371, 0.7827717662, -0.8086757660}
    };
    private static final double[][] LAB_TO_LMS = {
        {1, 0.3963377774, 0.2158037573}, {1, -0.1055613458, -0.0638541728}, {1, -0.0894841775, -1.2914855480}
    };
    private static final double[][] LMS_TO_RGB = {
        {4.0767416621, -3.3077115913, 0.2309699292},
        {-1.2684380046, 2.6097574011, -0.3413193965},
        {-0.0041960863, -0.7034186147, 1.7076147010}
    };

    private Oklab() {}

    static double[] fromSrgb(double[] srgb) {
        double[] lms = multiply(RGB_TO_LMS, map(srgb, Srgb::toLinear));
        return multiply(LMS_TO_LAB, map(lms, Math::cbrt));
    }

    static double[] toSrgb(double[] lab) {
        double[] lms = map(multiply(LAB_TO_LMS, lab), root -> root * root * root);
        // A line between two colours on the edge of the gamut can leave it.
        return map(multiply(LMS_TO_RGB, lms), linear -> Srgb.fromLinear(Math.max(0, Math.min(1, linear))));
    }

    private static double[] map(double[] vector, DoubleUnaryOperator function) {
        return Arrays.stream(vector).map(function).toArray();
    }

    private static double[] multiply(double[][] matrix, double[] vector) {
        return Arrays.stream(matrix)
                .mapToDouble(row -> row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2])
                .toArray();
    }
}
