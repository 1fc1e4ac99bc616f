package swlab.engine.mistake;

import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Watchable;

/** An algorithm with one mistake. It reports the steps of the right algorithm, and names the same lists. */
public abstract class FaultyWindow<A> implements Watchable<Element, A, Value> {
    final Trace trace;

    /** Counted apart from the lists, which may hold too much or too little. */
    int size;

    private final Mistake mistake;
    private boolean faulty = true;

    FaultyWindow(Mistake mistake, Trace trace) {
        this.mistake = mistake;
        this.trace = trace;
    }

    /** Switches the mistake off or on. A learner often starts from a right state, and makes the mistake only then. */
    public final void setFaulty(boolean value) {
        faulty = value;
    }

    @Override
    public final int size() {
        return size;
    }

    final boolean has(Mistake which) {
        return faulty && mistake == which;
    }
}
