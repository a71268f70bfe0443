package spindrift.pipeline.engine.shader;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** HLSL's names for GLSL's types and functions, and for names that HLSL reserves. */
final class HlslNames {
    static final String REPEAT_SAMPLER = "sea_trilinear_repeat_sampler";
    static final String CLAMP_SAMPLER = "sea_trilinear_clamp_sampler";

    static final Pattern VECTOR_TYPE = Pattern.compile("([iub]?)vec([234])");
    static final Pattern MATRIX_TYPE = Pattern.compile("mat([234])");

    private static final Map<String, String> COMPONENT_TYPES =
            Map.of("", "float", "i", "int", "u", "uint", "b", "bool");

    private static final Map<String, String> RENAMED = Map.of(
            "mix", "lerp",
            "fract", "frac",
            "inversesqrt", "rsqrt",
            "roundEven", "round",
            "dFdx", "ddx",
            "dFdy", "ddy",
            "floatBitsToInt", "asint",
            "floatBitsToUint", "asuint",
            "intBitsToFloat", "asfloat",
            "uintBitsToFloat", "asfloat");

    /** HLSL's keywords and functions that GLSL allows as names, and PI, which Unity and Unreal both define. */
    private static final Pattern RESERVED = Pattern.compile("""
            (?x) PI | auto | catch | cbuffer | char | column_major | compile | delete | dword | explicit | export | friend
            | groupshared | line | lineadj | linear | matrix | mutable | new | nointerpolation | operator | pass | point
            | precise | private | protected | register | row_major | sample | sampler | shared | signed | snorm | string
            | tbuffer | technique | throw | triangle | triangleadj | try | typename | unorm | vector | virtual
            | (float|half|double|int|uint|bool)[1-4](x[1-4])?
            | abort | asfloat | asint | asuint | atan2 | clip | ddx | ddy | dst | fmod | frac | lerp | lit | log10 | mad
            | mul | noise | rcp | rsqrt | saturate | select | sincos""");

    private HlslNames() {}

    static String of(String name) {
        Matcher vector = VECTOR_TYPE.matcher(name);
        if (vector.matches()) {
            return COMPONENT_TYPES.get(vector.group(1)) + vector.group(2);
        }
        Matcher matrix = MATRIX_TYPE.matcher(name);
        if (matrix.matches()) {
            return "float" + matrix.group(1) + "x" + matrix.group(1);
        }
        if (name.equals("sampler2D")) {
            return "Texture2D";
        }
        return RESERVED.matcher(name).matches() ? name + "_" : RENAMED.getOrDefault(name, name);
    }

    /** Returns the name of the function that stands in for a struct's constructor. */
    static String constructorOf(String struct) {
        return "make" + struct;
    }
}
