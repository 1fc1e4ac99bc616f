package swlab.feature.lesson.slides;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.StageContent;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.problem.ProblemInput.Call;
import swlab.feature.code.recording.Recording;

/** Divides a stretch of a run among clicks, so that a lecturer gets to the end of any run. */
final class ClickStops {
    /** A stretch that would take more clicks than this is played in {@link #LEAPS}. */
    private static final int MOST_CLICKS = 30;

    private static final int MOST_CLICKS_ON_CHART = 16;
    private static final int LEAPS = 6;

    private ClickStops() {}

    /** Empty if each click is one operation. */
    static List<Position> of(Playable<?> run, ViewOptions options, Position from, Position to) {
        if (run instanceof CodeRun program) {
            return within(rounds(program.recording()), from, to, MOST_CLICKS);
        }
        if (!(run instanceof Playback playback)) {
            return List.of();
        }
        int most = options.stageOf(playback.scenario()) == StageContent.LANES ? MOST_CLICKS : MOST_CLICKS_ON_CHART;
        if (to.operation() - from.done() <= most) {
            return List.of();
        }
        // A click takes a push together with the pops that it causes.
        Operations operations = playback.operations();
        return within(IntStream.range(0, operations.rowCount()).map(operations::rowEnd), from, to, most);
    }

    private static List<Position> within(IntStream places, Position from, Position to, int most) {
        List<Position> all = Stream.concat(
                        places.mapToObj(Position::after)
                                .filter(place -> place.compareTo(from) > 0 && place.compareTo(to) < 0),
                        Stream.of(to))
                .toList();
        return all.size() <= most
                ? all
                : IntStream.rangeClosed(1, LEAPS)
                        .mapToObj(leap -> all.get(leap * all.size() / LEAPS - 1))
                        .toList();
    }

    /** The steps at which a queue begins an operation, or a function begins a round of its outer loop. */
    private static IntStream rounds(Recording recording) {
        IntStream steps = IntStream.range(1, recording.size());
        if (recording.input() instanceof ProblemInput.Calls input) {
            return steps.filter(step -> {
                int call = recording.step(step).call();
                // An eval that nobody wrote belongs to the push or pop before it.
                return call != recording.step(step - 1).call()
                        && call > 0
                        && (input.written().contains(Call.EVAL)
                                || !input.calls().get(call).equals(Call.EVAL));
            });
        }
        Set<Integer> seen = new HashSet<>();
        int loop = IntStream.range(0, recording.size())
                .filter(step -> recording.step(step).stack().size() == 1)
                .map(step -> recording.step(step).line())
                .filter(line -> !seen.add(line))
                .min()
                .orElse(0);
        return steps.filter(step -> recording.step(step).line() == loop);
    }
}
