package spindrift.pipeline.engine.shader;

import java.util.List;
import java.util.Optional;
import spindrift.pipeline.engine.shader.HlslCode.Shape;

/** Translates the calls of GLSL's built-in functions that need more than another name. */
final class HlslBuiltIns {
    private HlslBuiltIns() {}

    /**
     * Returns empty if HLSL has a function with the same arguments.
     *
     * @param sampler the sampler of the first argument, if that is a texture
     */
    static Optional<HlslCode> call(String name, List<HlslCode> arguments, String sampler) {
        Object[] texts =
                arguments.stream().map(argument -> argument.text().strip()).toArray();
        Object[] operands = arguments.stream().map(HlslCode::asOperand).toArray();
        Shape widest = HlslCode.widest(arguments);
        return switch (name + "/" + arguments.size()) {
            case "texture/2" -> vector("%s.Sample(%s, %s)".formatted(texts[0], sampler, texts[1]));
            case "textureLod/3" ->
                vector("%s.SampleLevel(%s, %s, %s)".formatted(texts[0], sampler, texts[1], texts[2]));
            case "texelFetch/3" -> vector("%s.Load(int3(%s, %s))".formatted(texts));
            case "textureSize/2" -> vector("textureSize(%s, %s)".formatted(texts));
            case "atan/2" -> Optional.of(new HlslCode("atan2(%s, %s)".formatted(texts), widest));
            // The result of fmod has the sign of its first argument, and that of mod the sign of its second.
            case "mod/2" -> Optional.of(new HlslCode("(%1$s - %2$s * floor(%1$s / %2$s))".formatted(operands), widest));
            case "lessThan/2" -> vector("(%s < %s)".formatted(operands));
            case "lessThanEqual/2" -> vector("(%s <= %s)".formatted(operands));
            case "greaterThan/2" -> vector("(%s > %s)".formatted(operands));
            case "greaterThanEqual/2" -> vector("(%s >= %s)".formatted(operands));
            case "equal/2" -> vector("(%s == %s)".formatted(operands));
            case "notEqual/2" -> vector("(%s != %s)".formatted(operands));
            case "not/1" -> vector("(!%s)".formatted(operands));
            default -> Optional.empty();
        };
    }

    static Shape resultOf(String name, List<HlslCode> arguments) {
        return switch (name) {
            case "dot", "length", "distance", "determinant", "any", "all" -> Shape.SCALAR;
            default -> HlslCode.widest(arguments);
        };
    }

    private static Optional<HlslCode> vector(String text) {
        return Optional.of(new HlslCode(text, Shape.VECTOR));
    }
}
