package spindrift.pipeline.check.rules;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.Rule;

/** Every rule that looks at one preset. */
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
            new DesignMismatch());

    private Rules() {}

    /** The ids of those that are left out when there are no trials, or no design sheet. */
    public static Set<String> leftOut(boolean trials, boolean sheet) {
        return ALL.stream()
                .filter(rule -> (rule instanceof ShipCapsizes && !trials) || (rule instanceof DesignMismatch && !sheet))
                .map(Rule::id)
                .collect(Collectors.toSet());
    }
}
