package swlab.shell.ui.player;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import swlab.engine.scenario.Command;
import swlab.shell.ui.player.Workspace.Draft;

/** The drafts that Undo, or Redo, leads to. It forgets the oldest when they are too many or too large, but keeps the newest. */
final class History {
    static final int MOST_DRAFTS = 200;
    static final int MOST_VALUES = 1_000_000;

    private final Deque<Draft> drafts = new ArrayDeque<>();

    @Nullable
    Draft newest() {
        return drafts.peekFirst();
    }

    void add(Draft draft) {
        drafts.addFirst(draft);
        int kept = affordable();
        while (drafts.size() > kept) {
            drafts.removeLast();
        }
    }

    void removeNewest() {
        drafts.removeFirst();
    }

    void clear() {
        drafts.clear();
    }

    /** Counts the values beyond the newest draft's. A line that several drafts share is in memory once, and counts once. */
    private int affordable() {
        Set<Command> counted = Collections.newSetFromMap(new IdentityHashMap<>());
        long values = 0;
        int kept = 0;
        for (Iterator<Draft> older = drafts.iterator(); older.hasNext() && kept < MOST_DRAFTS; kept++) {
            for (Command command : older.next().scenario().commands()) {
                if (command instanceof Command.Push push && counted.add(push) && kept > 0) {
                    values += push.tokens().size();
                }
            }
            if (values > MOST_VALUES) {
                break;
            }
        }
        return kept;
    }
}
