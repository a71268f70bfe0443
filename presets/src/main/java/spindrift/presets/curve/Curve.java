package spindrift.presets.curve;

/**
 * Interpolates points that are sorted by x. It is constant beyond the first and last points. Two points with the same x
 * make a step.
 */
public final class Curve {
    private enum Shape {
        STEPS,
        LINES,
        CUBIC
    }

    private final double[] xs;
    private final double[] ys;
    private final double[] slopes;
    private final Shape shape;

    private Curve(double[] xs, double[] ys, Shape shape) {
        this.xs = xs.clone();
        this.ys = ys.clone();
        this.slopes = new double[xs.length];
        this.shape = shape;
    }

    /** Returns a curve that keeps each value until the next point. */
    public static Curve steps(double[] xs, double[] ys) {
        return new Curve(xs, ys, Shape.STEPS);
    }

    public static Curve linear(double[] xs, double[] ys) {
        return new Curve(xs, ys, Shape.LINES);
    }

    /** Returns a monotone cubic with zero slope at both ends, so that it has no corner there. */
    public static Curve eased(double[] xs, double[] ys) {
        Curve curve = new Curve(xs, ys, Shape.CUBIC);
        for (int i = 1; i < xs.length - 1; i++) {
            curve.slopes[i] = curve.innerSlope(i);
        }
        return curve;
    }

    /** Returns the monotone cubic of Fritsch and Butland (1984), with three-point end slopes. Each x must differ. */
    public static Curve pchip(double[] xs, double[] ys) {
        if (xs.length < 3) {
            return linear(xs, ys);
        }
        Curve curve = eased(xs, ys);
        int last = xs.length - 1;
        curve.slopes[0] = curve.endSlope(0, 1);
        curve.slopes[last] = curve.endSlope(last - 1, last - 2);
        return curve;
    }

    public double at(double x) {
        if (x < xs[0]) {
            return ys[0];
        }
        int i = 0;
        while (i + 1 < xs.length && xs[i + 1] <= x) {
            i++;
        }
        if (i == xs.length - 1) {
            return ys[i];
        }
        double t = (x - xs[i]) / width(i);
        return switch (shape) {
            case STEPS -> ys[i];
            case LINES -> ys[i] + t * (ys[i + 1] - ys[i]);
            case CUBIC -> hermite(i, t);
        };
    }

    private double hermite(int i, double t) {
        double rest = 1 - t;
        double rise = t * t * (3 - 2 * t) * (ys[i + 1] - ys[i]);
        double bend = t * rest * width(i) * (rest * slopes[i] - t * slopes[i + 1]);
        return ys[i] + rise + bend;
    }

    private double width(int segment) {
        return xs[segment + 1] - xs[segment];
    }

    private double secant(int segment) {
        return width(segment) == 0 ? 0 : (ys[segment + 1] - ys[segment]) / width(segment);
    }

    /** Returns a weighted harmonic mean of the secants on both sides, or 0 at a local extreme. */
    private double innerSlope(int i) {
        double before = secant(i - 1);
        double after = secant(i);
        if (before * after <= 0) {
            return 0;
        }
        double weightBefore = 2 * width(i) + width(i - 1);
        double weightAfter = width(i) + 2 * width(i - 1);
        return (weightBefore + weightAfter) / (weightBefore / before + weightAfter / after);
    }

    /** Returns the slope of the parabola through the three end points, limited so that the curve cannot overshoot. */
    private double endSlope(int outer, int inner) {
        double slope = ((2 * width(outer) + width(inner)) * secant(outer) - width(outer) * secant(inner))
                / (width(outer) + width(inner));
        if (slope * secant(outer) <= 0) {
            return 0;
        }
        return Math.abs(slope) > 3 * Math.abs(secant(outer)) ? 3 * secant(outer) : slope;
    }
}
