package spindrift.simulation.math;

/** Hashes a seed and a grid cell to a random number. */
public final class Hash {
    private Hash() {}

    /** Returns a number from 0 up to 1. */
    public static double unit(long seed, int x, int y) {
        long cell = ((long) x << 32) | Integer.toUnsignedLong(y);
        return (mix(mix(seed + 0x9e3779b97f4a7c15L) + cell) >>> 11) * 0x1.0p-53;
    }

    /** The finaliser of SplitMix64 (Steele, Lea and Flood 2014). */
    private static long mix(long bits) {
        long first = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        long second = (first ^ (first >>> 27)) * 0x94d049bb133111ebL;
        return second ^ (second >>> 31);
    }
}
