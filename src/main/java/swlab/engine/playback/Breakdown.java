package swlab.engine.playback;

import java.util.NoSuchElementException;
import swlab.engine.lane.State;
import swlab.engine.text.Messages;

/**
 * Where an algorithm threw, and so could not go on.
 *
 * @param step the name of the step that it could not take; empty if that is not known
 * @param state as it was left
 */
public record Breakdown<A>(int operation, String step, RuntimeException thrown, State<A> state) {
    /** Says what went wrong, in words that end a sentence. */
    public String reason() {
        Messages text = Messages.of(Breakdown.class);
        return thrown instanceof NoSuchElementException || thrown instanceof IndexOutOfBoundsException
                ? text.get("broken.missing")
                : text.get("broken.other", thrown.getClass().getSimpleName());
    }
}
