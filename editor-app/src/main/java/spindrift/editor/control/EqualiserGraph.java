package spindrift.editor.control;

import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.KeyList;
import spindrift.presets.curve.Curve;
import spindrift.presets.form.Range;
import spindrift.presets.sea.EqualiserPoint;
import spindrift.preview.Quality;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WaveSpectrum;

/** The equaliser's gain curve over wavelength, drawn on top of the spectrum that it shapes. */
public final class EqualiserGraph {
    private static final double SPECTRUM_HEIGHT_FRACTION = 0.92;

    private EqualiserGraph() {}

    /** {@code solo} is the band of wavelengths, m, outside which the graph is dimmed. */
    public static CurveGraph<EqualiserPoint> of(
            KeyList<EqualiserPoint> points, ObservableValue<SeaState> sea, ObservableValue<Range> solo) {
        CurveGraph<EqualiserPoint> graph = new CurveGraph<>(
                points,
                new SimpleObjectProperty<>(EqualiserPoint.GAIN),
                in -> EqualiserPoint.gainCurve(in.get(points.selection().list().value())),
                Optional.empty());
        Memoized<SeaState, DoubleUnaryOperator> spectra = new Memoized<>(EqualiserGraph::spectrum);
        graph.setBackdrop((painter, in) -> {
            painter.area(spectra.get(in.get(sea)));
            painter.dimOutside(in.get(solo));
        });
        return graph;
    }

    /** Returns the height at each wavelength, as a fraction of the graph. A square root keeps the short waves visible. */
    private static DoubleUnaryOperator spectrum(SeaState sea) {
        SortedMap<Double, Double> heights = new TreeMap<>();
        new WaveSpectrum(sea, Quality.NORMAL)
                .heightsByWavelength()
                .forEach(cascade -> cascade.forEach((length, height) -> heights.merge(length, height, Math::hypot)));
        double highest = Math.max(Collections.max(heights.values()), Double.MIN_NORMAL);
        Curve curve = Curve.pchip(
                heights.keySet().stream().mapToDouble(Math::log).toArray(),
                heights.values().stream()
                        .mapToDouble(height -> SPECTRUM_HEIGHT_FRACTION * Math.sqrt(height / highest))
                        .toArray());
        return wavelength -> curve.at(Math.log(wavelength));
    }
}
