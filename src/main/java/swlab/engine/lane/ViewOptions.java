package swlab.engine.lane;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.StageContent;

/**
 * How the viewer wants a run drawn.
 *
 * @param upright stacks as containers where that is legible, or else always as bars under the stream
 * @param cost whether cost is the subject: only then are coins and counters drawn
 * @param large digits for the back row of a lecture hall
 * @param stage what fills the stage; null for what the scenario asks for
 * @param chosenLanes the lane that the viewer follows, and then those followed before it
 */
public record ViewOptions(
        boolean expressions,
        boolean upright,
        boolean cost,
        boolean hideResult,
        boolean large,
        double textScale,
        @Nullable StageContent stage,
        List<Integer> chosenLanes) {
    public static final ViewOptions DEFAULT = new ViewOptions(true, true, false, false, false, 1, null, List.of(0));

    /** What fills the stage in a run of this scenario. */
    public StageContent stageOf(Scenario scenario) {
        return stage != null ? stage : scenario.stage();
    }

    /** The index of the lane that the viewer follows. */
    public int lane() {
        return chosenLanes.get(0);
    }

    public ViewOptions withStage(@Nullable StageContent value) {
        return new ViewOptions(expressions, upright, cost, hideResult, large, textScale, value, chosenLanes);
    }

    public ViewOptions following(int lane) {
        List<Integer> chosen =
                Stream.concat(Stream.of(lane), chosenLanes.stream()).distinct().toList();
        return new ViewOptions(expressions, upright, cost, hideResult, large, textScale, stage, chosen);
    }

    public ViewOptions withExpressions(boolean value) {
        return new ViewOptions(value, upright, cost, hideResult, large, textScale, stage, chosenLanes);
    }

    public ViewOptions withUpright(boolean value) {
        return new ViewOptions(expressions, value, cost, hideResult, large, textScale, stage, chosenLanes);
    }

    public ViewOptions withCost(boolean value) {
        return new ViewOptions(expressions, upright, value, hideResult, large, textScale, stage, chosenLanes);
    }

    public ViewOptions withHideResult(boolean value) {
        return new ViewOptions(expressions, upright, cost, value, large, textScale, stage, chosenLanes);
    }

    public ViewOptions withLarge(boolean value) {
        return new ViewOptions(expressions, upright, cost, hideResult, value, textScale, stage, chosenLanes);
    }

    public ViewOptions withTextScale(double value) {
        return new ViewOptions(expressions, upright, cost, hideResult, large, value, stage, chosenLanes);
    }
}
