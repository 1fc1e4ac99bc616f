package swlab.engine.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Shape;
import swlab.engine.playback.stage.Stage;
import swlab.engine.value.NumberType;

/** Digits in a word, or joined by concat, are text however much they look like a number. */
class DigitsInWordsTest {
    private static final String RUN = "\naggregation concat\nwindow 14\npush 101..130";

    @Test
    void noPictureOrCaptionRoundsIt() {
        for (String lanes : List.of("two-stack", "two-stack-lite daba-lite", "flat-tree recompute")) {
            Playback playback = Runs.open("algorithms " + lanes + RUN);
            for (Position position : Runs.positions(playback)) {
                Frame frame = playback.frame(position);
                assertThat(texts(frame)).noneMatch(text -> text.contains("≈"));
                for (LaneFrame<?> lane : frame.lanes()) {
                    assertThat(lane.caption() + lane.summary() + lane.describe())
                            .doesNotContain("≈");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"concat", "first", "last", "count", "distinct"})
    void noLaneRoundsTheDigitsOfAWord(String aggregation) {
        String run = "\naggregation " + aggregation + "\nwindow 5\npush"
                + " order-7777777777771 \"777777777777777777777777777777777772\" 0777777773".repeat(3);
        for (Algorithm algorithm : AlgorithmCatalogue.all()) {
            if (algorithm.refusal(AggregationCatalogue.find(aggregation, NumberType.DOUBLE)) != null) {
                continue;
            }
            Playback playback = Runs.open("algorithms " + algorithm.id() + run);
            for (Position position : Runs.positions(playback)) {
                Frame frame = playback.frame(position);
                List<String> texts = new ArrayList<>(texts(frame));
                texts.add(frame.describe());
                frame.lanes().forEach(lane -> texts.addAll(List.of(lane.caption(), lane.summary(), lane.describe())));
                assertThat(texts).as(algorithm.id()).noneMatch(text -> text.matches("(?s).*[78]e\\d.*"));
            }
        }
    }

    @Test
    void aLongResultKeepsItsOldestAndNewestValue() {
        Playback playback = Runs.open("algorithms two-stack recompute" + RUN);

        assertThat(texts(playback.frame(playback.end()))).anyMatch(text -> text.matches("117\\d*…\\d*130"));
    }

    private static List<String> texts(Frame frame) {
        return Stage.draw(frame, ViewOptions.DEFAULT, 690, 480).texts().stream()
                .map(Shape.Text::text)
                .toList();
    }
}
