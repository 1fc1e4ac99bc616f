package swlab.feature.lesson;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.feature.lesson.exercise.Exercise;

/** A page as it was written. Saved progress knows it by its {@link #fingerprint}, so pages can be added around it. */
public record Page(
        String title,
        int line,
        List<Block> prose,
        @Nullable Setup setup,
        @Nullable Exercise exercise) {

    /** Changes when the exercise would have other answers, but not when it is reworded. */
    public String fingerprint() {
        boolean usesRun = setup != null && exercise != null && exercise.usesRun();
        String substance =
                (setup != null && usesRun ? setup.substance() : "") + (exercise == null ? "" : exercise.substance());
        return Long.toHexString(Seeds.hash(substance));
    }

    /** Whether its exercise is about values that differ from one student to the next. */
    public boolean picksValues() {
        return exercise != null && setup != null && setup.isSeeded() && exercise.usesRun();
    }

    /** Whether its exercise can be practised on ever new inputs. */
    public boolean isPractisable() {
        return exercise != null
                && setup != null
                && setup.isSeeded()
                && List.of("predict", "play").contains(exercise.task().keyword());
    }
}
