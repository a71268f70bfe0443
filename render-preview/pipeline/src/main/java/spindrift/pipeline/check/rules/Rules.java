package spindrift.pipeline.check.rules;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.Rule;

/** The list of all rules that check one preset. */
public final class Rules {
    public static final List<PresetRule> ALL = List.of(
            new HeightFalls(),
            new TooSteep(),
            new SurfaceFolds(),
            new FoamNeverAppears(),
            new FoamNeverClears(),
            new HardShoreEdge(),
            new DeepNotOpaque(),
            new ShipAground(),
            new ShipsOverlap(),
            new ShipSinks(),
            new ShipCapsizes(),
            new RmsUnreachable(),
            new EmitterNeverPlays(),
            new IntervalGrows(),
            new IntervalTooShort(),
            new TooManyVoices(),
            new SoundClips(),
            new SoundSilent(),
            new LoopClicks(),
            new FileMissing(),
            new FileCase(),
            new FileUnreadable(),
            new TextureMissing(),
            new HeightmapIsNoise(),
            new DesignMismatch());

    private Rules() {}

    /** Returns the ids of the rules that are skipped without sea trials or without a design sheet. */
    public static Set<String> skippedIds(boolean trials, boolean sheet) {
        return ALL.stream()
                .filter(rule -> (rule instanceof ShipCapsizes && !trials) || (rule instanceof DesignMismatch && !sheet))
                .map(Rule::id)
                .collect(Collectors.toSet());
    }
}
