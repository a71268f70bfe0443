package spindrift.pipeline.check;

import spindrift.presets.Exemption;

/**
 * One object that breaks one rule.
 *
 * @param message what is wrong, with the measured value and the limit
 */
public record Finding(
        String rule, Severity severity, FindingSubject subject, FindingLocation location, String message, String fix) {
    public Exemption exemption(String reason) {
        return Exemption.of(rule, subject.toString(), reason);
    }

    public boolean isCoveredBy(Exemption exemption) {
        return exemption.get(Exemption.RULE).equals(rule)
                && exemption.get(Exemption.OBJECT).equals(subject.toString())
                && !exemption.get(Exemption.REASON).isBlank();
    }
}
