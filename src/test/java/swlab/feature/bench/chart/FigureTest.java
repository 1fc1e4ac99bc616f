package swlab.feature.bench.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Role;
import swlab.engine.picture.Shape;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.PlanBuilder;
import swlab.feature.bench.Preset;
import swlab.feature.bench.Samples;

@Tag("slow")
class FigureTest {
    private static final double[][] SIZES = {{1280, 560, 1}, {1024, 240, 1}, {1024, 470, 2}, {1920, 900, 1}};

    @AfterEach
    void english() {
        Messages.setLanguage(Locale.ENGLISH);
    }

    @Test
    void everyPictureIsTidyEmptyFullAndCrowded() {
        PlanBuilder table = Preset.DATAFUSION_THROUGHPUT.plan().edit();
        table.elements = 5100;
        PlanBuilder tiny = Preset.DATAFUSION_LATENCY.plan().edit();
        tiny.windows = List.of("1");
        tiny.elements = 8;
        List<BenchResults> runs = List.of(
                BenchResults.before(Preset.DATAFUSION_LATENCY.plan()),
                Samples.simulated(table.build()),
                Samples.simulated(Samples.own("max", "deque-worst", "100").build(), true),
                Samples.simulated(tiny.build()),
                Samples.counted(Samples.own("sum", "worst", "4 100 30s").build()));
        for (Locale language : Messages.LANGUAGES) {
            Messages.setLanguage(language);
            for (BenchResults results : runs) {
                for (View view : View.values()) {
                    Figure figure = Figure.of(results, view);
                    String what = view + " of run " + runs.indexOf(results) + " in " + language;
                    PictureAssert.assertTidy(figure.export(), what);
                    for (double[] size : SIZES) {
                        double height = view == View.TABLE ? figure.tableHeight(size[0], size[2]) : size[1];
                        PictureAssert.assertTidy(
                                figure.draw(size[0], height, size[2]), what + " at " + Arrays.toString(size));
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
                .anyMatch(text -> text.contains("Time them"));
    }

    @Test
    void everyFlipCanBeClicked() {
        Figure figure = Figure.of(Samples.simulated(Samples.small()), View.LATENCY);

        assertThat(figure.draw(1280, 600, 1).spots().stream().flatMap(spot -> figure.target(spot.key()).stream()))
                .filteredOn(target -> target.description().endsWith("(flip)"))
                .extracting(Figure.Target::operation)
                .containsExactly(1001, 3001);
    }

    @Test
    void ordinaryRoundingIsNotRedAndAWrongResultIs() {
        Picture table = Figure.of(
                        Samples.counted(
                                Samples.own("sum", "running-worst", "100").build()),
                        View.TABLE)
                .export();

        assertThat(table.texts())
                .filteredOn(text -> text.pen().role() == Role.WRONG)
                .isNotEmpty()
                .allMatch(
                        text -> text.key().startsWith("running") && text.text().startsWith("wrong"));
    }
}
