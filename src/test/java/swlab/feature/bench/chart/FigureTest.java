package swlab.feature.bench.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Shape;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Input;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Preset;
import swlab.feature.bench.Samples;
import swlab.feature.bench.Spike;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.ValueType;

class FigureTest {
    private static final double[][] SIZES = {
        {1280, 560, 1}, {1024, 560, 1}, {1024, 330, 2}, {1920, 900, 1}, {400, 200, 1}
    };

    @AfterEach
    void english() {
        Messages.setLanguage(Locale.ENGLISH);
    }

    @Test
    void everyChartIsTidyEmptyFullAndCrowded() {
        Plan.Builder table = Preset.DATAFUSION_THROUGHPUT.plan().edit();
        table.elements = 5100;
        Plan.Builder crowd = Samples.small().edit();
        crowd.algorithms = Stream.of(Contender.values())
                .filter(each -> each.fits(Aggregate.MAX, ValueType.LONG))
                .toList();
        crowd.windows = List.of(100);
        crowd.input = Input.DEQUE_WORST;
        Plan.Builder tiny = Preset.DATAFUSION_LATENCY.plan().edit();
        tiny.windows = List.of(1);
        tiny.elements = 8;
        List<BenchResults> runs = List.of(
                BenchResults.before(Preset.DATAFUSION_LATENCY.plan()),
                Samples.simulated(table.build()),
                Samples.simulated(crowd.build()),
                Samples.simulated(tiny.build()),
                Samples.measured());
        for (Locale language : Messages.LANGUAGES) {
            Messages.setLanguage(language);
            for (BenchResults results : runs) {
                for (View view : View.values()) {
                    for (double[] size : SIZES) {
                        PictureAssert.assertTidy(
                                Figure.of(results, view).draw(size[0], size[1], size[2]),
                                view + " of run " + runs.indexOf(results) + " at " + Arrays.toString(size));
                    }
                }
            }
        }
    }

    @Test
    void beforeARunThePublishedFiguresInviteOne() {
        Picture picture = Figure.of(BenchResults.before(Preset.DATAFUSION_THROUGHPUT.plan()), View.PUBLISHED)
                .draw(1280, 600, 1);
        assertThat(picture.texts())
                .extracting(Shape.Text::text)
                .contains("1.36×", "2.13×", "?")
                .anyMatch(text -> text.contains("Run"));
    }

    @Test
    void everyFlipCanBeClicked() {
        Figure figure = Figure.of(Samples.simulated(Samples.small()), View.LATENCY);
        assertThat(figure.draw(1280, 600, 1).spots().stream().flatMap(spot -> figure.target(spot.key()).stream()))
                .filteredOn(target -> target.spike().cause() == Spike.Cause.FLIP)
                .extracting(target -> target.spike().operation(1000))
                .containsExactly(1001L, 3001L);
    }
}
