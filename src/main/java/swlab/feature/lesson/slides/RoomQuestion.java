package swlab.feature.lesson.slides;

import java.util.List;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Costs;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;
import swlab.feature.lesson.query.Query;
import swlab.feature.lesson.query.Snapshot;

/**
 * What is worth asking a room before an operation: what the deque drops, whether the stacks flip, what it costs, or else
 * what comes out.
 *
 * @param answer empty where the operation's own caption gives it
 */
public record RoomQuestion(String question, String answer) {
    private static final Messages TEXT = Messages.of(RoomQuestion.class);
    private static final List<String> FLIPPING = List.of("two-stack", "two-stack-lite");

    /** About the lane that the viewer follows. Of a large run it works out no frame, and so is quick. */
    public static RoomQuestion before(Playback run, int operation, int lane, ViewOptions options) {
        Operations operations = run.operations();
        boolean pushes = operations.isPush(operation);
        String value = operations.element(operation).text();
        Algorithm algorithm = run.runs().get(lane).algorithm();
        Costs costs = run.runs().get(lane).costs();
        String work = algorithm.work(costs.work(operation));
        boolean aboutCost = options.cost() || options.stageOf(run.scenario()).isAboutCost();
        boolean aboutErrors =
                !aboutCost && (run.mayRound() || options.stageOf(run.scenario()).isAboutErrors());
        String kind = aboutErrors ? "" : algorithm.original().id();
        String next = TEXT.get(pushes ? "next.push" : "next.pop", value) + " "
                + (run.laneCount() > 1 ? run.runs().get(lane).title() + ": " : "");

        if (kind.equals("deque") && !run.isLarge()) {
            List<String> lost = dropped(run, operation, lane);
            String answer = pushes
                    ? TEXT.get(lost.isEmpty() ? "drops.none" : "drops.some", Query.list(lost))
                    : TEXT.get(lost.isEmpty() ? "expires.no" : "expires.yes");
            return new RoomQuestion(
                    next + TEXT.get(pushes ? "drops" : "expires"),
                    aboutCost ? answer + " " + TEXT.get("cost.answer", work) : answer);
        }
        if (FLIPPING.contains(kind) && !pushes) {
            return new RoomQuestion(
                    next + TEXT.get("flips"),
                    TEXT.get(costs.hasFlip(operation, operation) ? "flips.yes" : "flips.no", work));
        }
        if (aboutCost) {
            String all = algorithm.scansOnEval() ? algorithm.work(costs.evals().get(operation)) : work;
            return new RoomQuestion(
                    next + TEXT.get(algorithm.scansOnEval() ? "cost.eval" : "cost"), TEXT.get("cost.answer", all));
        }
        return new RoomQuestion(next + TEXT.get(aboutErrors ? "right" : "result"), "");
    }

    private static List<String> dropped(Playback run, int operation, int lane) {
        LaneFrame<?> before = run.frame(Position.after(operation - 1)).lanes().get(lane);
        LaneFrame<?> after = run.frame(Position.after(operation)).lanes().get(lane);
        return Snapshot.of(after).lostSince(Snapshot.of(before)).stream()
                .map(arrival -> run.operations().elements().get(arrival).text())
                .toList();
    }
}
