package swlab.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import swlab.lane.ViewOptions;
import swlab.picture.Shape;
import swlab.playback.stage.Stage;

/** What concat makes of digits is text, however much it looks like a number. */
class JoinedDigitsTest {
    private static final String RUN = "\naggregation concat\nwindow 14\npush 101..130";

    @Test
    void noPictureOrCaptionRoundsIt() {
        for (String lanes : List.of("two-stack", "two-stack-lite daba-lite", "flat-tree recompute")) {
            Playback playback = Runs.open("algorithms " + lanes + RUN);
            for (Position position : Runs.positions(playback)) {
                Frame frame = playback.frame(position);
                assertThat(texts(frame)).noneMatch(text -> text.contains("≈"));
                for (LaneFrame<?, ?> lane : frame.lanes()) {
                    assertThat(lane.caption() + lane.summary() + lane.describe())
                            .doesNotContain("≈");
                }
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
