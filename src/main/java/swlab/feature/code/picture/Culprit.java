package swlab.feature.code.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The step at which a failing run goes wrong.
 *
 * @param message the key of the sentence that says so, which takes the details; empty if the step speaks for itself
 * @param holder the name of the collection whose first item is to blame; empty if there is none
 */
record Culprit(
        int step,
        String message,
        List<String> details,
        String holder,
        @Nullable Item item) {
    static Culprit at(int step, String message, String... details) {
        return new Culprit(step, message, List.of(details), "", null);
    }

    static Culprit blaming(int step, String message, Structure holder, Item item) {
        return new Culprit(step, message, List.of(holder.name(), StepCaption.named(holder, item)), holder.name(), item);
    }
}
