package spindrift.simulation.wind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import spindrift.presets.wind.VorticleKind;

class EddyGridTest {
    @Test
    void aPositionFindsEachEddyThatReachesItOnce() {
        Random random = new Random(1);
        Supplier<Vector3d> anywhere =
                () -> new Vector3d(random.nextDouble(-1500, 1500), 0, random.nextDouble(-1500, 1500));
        List<Eddy> all = Stream.generate(
                        () -> new Eddy(VorticleKind.GUST, anywhere.get(), Math.pow(2000, random.nextDouble()), 1))
                .limit(100)
                .toList();
        EddyGrid eddies = new EddyGrid(all);
        Stream.generate(anywhere)
                .limit(300)
                .forEach(position -> assertThat(eddies.near(position))
                        .doesNotHaveDuplicates()
                        .containsAll(all.stream()
                                .filter(eddy -> eddy.centre().distance(position) < eddy.radius())
                                .toList()));
    }
}
