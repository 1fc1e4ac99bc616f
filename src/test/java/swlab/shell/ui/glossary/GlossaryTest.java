package swlab.shell.ui.glossary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.StageContent;
import swlab.shell.ui.playground.Examples;

@Tag("slow")
class GlossaryTest {
    static Stream<Scenario> scenarios() {
        return Stream.concat(
                Stream.of("article.swl", "monotonic-deque.swl", "float-drift.swl")
                        .map(Examples::read),
                Runs.ids().stream()
                        .map(id -> ScenarioReader.read(
                                "algorithms " + id + "\naggregation " + Runs.usualAggregation(id)
                                        + "\nwindow 3\npush 3 1 4 2\npop x3",
                                "")));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("scenarios")
    void everyWordInThePictureIsExplainedInASentence(Scenario scenario) {
        Playback run = Playback.open(scenario);
        Set<String> unexplained = new TreeSet<>();
        ViewOptions other =
                ViewOptions.DEFAULT.withCost(true).withUpright(false).withStage(StageContent.LANES);
        for (Position at = Position.START; !at.equals(run.end()); at = run.next(at)) {
            for (ViewOptions options : List.of(ViewOptions.DEFAULT, other)) {
                Picture picture = Stage.draw(run.frame(at), options, 950, 470);
                picture.texts().stream()
                        .filter(text -> text.text().matches(".*\\p{L}{2}.*|[A-Z?]"))
                        .filter(text -> !Glossary.explain(
                                        picture, new Point(text.bounds().centerX(), text.y()))
                                .endsWith("."))
                        .forEach(text -> unexplained.add(text.key().replaceAll("\\d+", "#")));
            }
        }
        assertThat(unexplained).isEmpty();
    }

    @Test
    void aLabelGetsItsOwnSentenceAndBlankPaperNone() {
        Picture picture =
                Stage.draw(Playback.open(Examples.first()).frame(Position.after(2)), ViewOptions.DEFAULT, 950, 470);
        Rect stream = picture.shape("tape:name").orElseThrow().bounds();
        assertThat(Glossary.explain(picture, new Point(stream.centerX(), stream.centerY())))
                .startsWith("The stream is");
        assertThat(Glossary.explain(picture, new Point(1, 1))).isEmpty();
    }
}
