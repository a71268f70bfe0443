package spindrift.renderer.sky;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.color.Srgb;
import spindrift.presets.form.Range;
import spindrift.renderer.lighting.Daylight;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;

/**
 * The artist's own sky: the upper half of an equirectangular picture, and the light that it gives. Directions are in the
 * picture's frame, in which its middle is at bearing 0.
 */
public final class PanoramaImage {
    private static final ImageLimits LIMITS = new ImageLimits(4097, 3);

    /** The sun is what is this many times brighter than the sky, within an angle, rad, of the brightest pixel. */
    private static final double SUN_CONTRAST = 12;

    private static final double SUN_RADIUS = 0.12;

    /** Radiance is clamped to this multiple of the sky's mean, so that it fits a half float. */
    private static final double MAX_RADIANCE = 400;

    /** However the image was exposed, its light on level ground is shown within this range. */
    private static final Range DISPLAYED_LIGHT = new Range(0.3, 1.1);

    private final FloatImage image;
    private final int columns;
    private final int rows;

    /** The mean radiance of the image as it is in the file. All other light is a multiple of this. */
    private final double mean;

    private final Vector3d sunDirection = new Vector3d(0, 1, 0);
    private final Vector3d sun = new Vector3d();
    private final Vector3d ambient = new Vector3d();

    public static PanoramaImage read(String reference) throws AssetException {
        return new PanoramaImage(ImageFiles.read(reference, LIMITS));
    }

    private PanoramaImage(FloatImage image) {
        this.image = image;
        columns = image.channel(0).columns();
        rows = (image.channel(0).rows() + 1) / 2;
        mean = findSun();
        integrateLight();
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** Returns its light when its centre is at a bearing, in degrees. */
    Daylight daylight(double bearing) {
        Vector3d toSun = sunDirection.rotateY(-Math.toRadians(bearing), new Vector3d());
        double relative = Math.max(1e-3, Daylight.onLevelGround(ambient, sun, toSun.y));
        double absolute = relative * mean;
        return new Daylight(
                toSun, sun, ambient, DISPLAYED_LIGHT.clamp(absolute * Daylight.adaptationTo(absolute)) / relative);
    }

    /** Returns one row of RGBA texels, counted from the zenith down. */
    public float[] row(int row) {
        float[] texels = new float[4 * columns];
        Vector3d color = new Vector3d();
        for (int column = 0; column < columns; column++) {
            radiance(column, row, color).div(mean);
            for (int channel = 0; channel < 3; channel++) {
                texels[4 * column + channel] = (float) Math.min(MAX_RADIANCE, color.get(channel));
            }
        }
        return texels;
    }

    /** Points the sun at the brightest pixel. Returns the geometric mean luminance, which the sun barely affects. */
    private double findSun() {
        Vector3d color = new Vector3d();
        double maxLuminance = 0;
        double logSum = 0;
        int litPixels = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                double luminance = radiance(column, row, color).dot(Daylight.LUMINANCE);
                if (luminance > 0) {
                    logSum += Math.log(luminance);
                    litPixels++;
                }
                if (luminance > maxLuminance) {
                    maxLuminance = luminance;
                    direction(column, row, sunDirection);
                }
            }
        }
        return litPixels == 0 ? 1 : Math.exp(logSum / litPixels);
    }

    private void integrateLight() {
        Vector3d color = new Vector3d();
        Vector3d scratch = new Vector3d();
        Vector3d centre = new Vector3d();
        for (int row = 0; row < rows; row++) {
            double elevation = elevation(row);
            // A pixel's solid angle over π, which turns radiance into the colour of white paper.
            double weight = Math.cos(elevation) * (2.0 / columns) * (Math.PI / 2 / rows);
            double onLevelGround = weight * Math.sin(elevation);
            for (int column = 0; column < columns; column++) {
                radiance(column, row, color).div(mean);
                if (isSun(column, row, color, scratch)) {
                    sun.fma(weight, color);
                    centre.fma(weight * color.dot(Daylight.LUMINANCE), scratch);
                } else {
                    ambient.fma(onLevelGround, color);
                }
            }
        }
        if (centre.length() > 0) {
            centre.normalize(sunDirection);
        }
    }

    /** Returns whether a pixel is part of the sun. If it is, its direction is stored in {@code dest}. */
    private boolean isSun(int column, int row, Vector3dc color, Vector3d dest) {
        return color.dot(Daylight.LUMINANCE) > SUN_CONTRAST
                && direction(column, row, dest).distance(sunDirection) < SUN_RADIUS;
    }

    private Vector3d radiance(int column, int row, Vector3d dest) {
        for (int channel = 0; channel < 3; channel++) {
            double value = image.channel(channel).get(column, row);
            // A sun too bright for a half float is saved as infinity.
            double usable = value > 0 ? (Double.isInfinite(value) ? 65504 : value) : 0;
            dest.setComponent(channel, image.format().isFloat() ? usable : Srgb.toLinear(usable));
        }
        return dest;
    }

    private double elevation(int row) {
        return Math.PI / 2 * (1 - (row + 0.5) / rows);
    }

    private Vector3d direction(int column, int row, Vector3d dest) {
        return dest.set(0, 0, -1).rotateX(elevation(row)).rotateY(-2 * Math.PI * ((column + 0.5) / columns - 0.5));
    }
}
