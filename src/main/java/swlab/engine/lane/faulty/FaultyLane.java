package swlab.engine.lane.faulty;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Listing;
import swlab.engine.lane.Step;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.Messages;

/**
 * Shows a mistake. The right algorithm's captions give reasons that no longer hold, so these say only what happens, and
 * at a changed line what the mistake does there.
 */
final class FaultyLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(FaultyLane.class);

    private final Mistake mistake;
    private final Lane<A> right;
    private volatile @Nullable Set<String> changedSteps;

    FaultyLane(Mistake mistake, Lane<A> right) {
        this.mistake = mistake;
        this.right = right;
    }

    @Override
    public void draw(Step<A> step, LaneView<A> view) {
        if (mistake.original().equals("recompute")) {
            LoopPicture.draw(step, view);
        } else {
            right.draw(step, view);
        }
    }

    @Override
    public boolean placesResult(Step<A> step, LaneView<A> view) {
        return right.placesResult(step, view);
    }

    @Override
    public boolean holdsLeaving(Step<A> step) {
        return right.holdsLeaving(step);
    }

    @Override
    public boolean usesIndices() {
        return right.usesIndices();
    }

    @Override
    public String caption(Step<A> step) {
        String facts = facts(step);
        return changedSteps(step).contains(step.name()) ? (mistake.deed() + " " + facts).strip() : facts;
    }

    @Override
    public String summary(Step<A> step) {
        boolean acted = changedSteps(step).stream().anyMatch(step::passed);
        String result = step.result() == null ? TEXT.get("noResult") : TEXT.get("result", step.resultText());
        return TEXT.get(step.isPush() ? "push" : "pop", step.elementText()) + " " + (acted ? mistake.deed() + " " : "")
                + result;
    }

    @Override
    public String working(Step<A> step) {
        return mistake.original().equals("two-stack") ? super.working(step) : "";
    }

    @Override
    public Map<String, @Nullable Object> state(Step<A> step) {
        return right.state(step);
    }

    @Override
    public double height() {
        return right.height();
    }

    @Override
    public int copies(String step) {
        return right.copies(step);
    }

    @Override
    public boolean startsFlip(String step) {
        return right.startsFlip(step);
    }

    /** The commonest steps have a sentence of their own; the others say what they changed. */
    private String facts(Step<A> step) {
        String outcome = !step.event().isTest() ? "" : step.event().holds() ? ".yes" : ".no";
        String key = mistake.original() + "." + step.name() + outcome;
        if (step.done() && step.result() == null) {
            return TEXT.get("noResult");
        }
        if (TEXT.has(key)) {
            return TEXT.get(key, step.elementText());
        }
        boolean idle = !step.done()
                && step.event().call() == null
                && step.state().json().equals(step.previous().json());
        return idle && changedSteps(step).contains(step.name()) ? "" : super.caption(step);
    }

    /** The steps on a changed line. The head of a loop has no step, so the one before it stands in. */
    private Set<String> changedSteps(Step<A> step) {
        Set<String> steps = changedSteps;
        if (steps == null) {
            Listing listing = step.algorithm().listing(Listing.PSEUDOCODE, step.words());
            List<Integer> changed = listing.changed().stream()
                    .filter(line -> !listing.lines().get(line).contains("gone ="))
                    .map(line -> listing.lines().get(line).contains("for x in") ? line - 1 : line)
                    .toList();
            steps = listing.linesOfStep().entrySet().stream()
                    .filter(tag -> !Collections.disjoint(tag.getValue(), changed))
                    .map(Map.Entry::getKey)
                    .collect(Collectors.toSet());
            changedSteps = steps;
        }
        return steps;
    }
}
