package swlab.shell.ui.present;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;

/** The bookmarks of a slide's run, by operation. */
record TalkBookmarks(NavigableMap<Integer, String> names) {
    private static final Messages TEXT = Messages.of(TalkBookmarks.class);

    static TalkBookmarks of(Playable<?> run) {
        return new TalkBookmarks(new TreeMap<>(
                run instanceof Playback playback ? playback.scenario().bookmarks() : Map.of()));
    }

    /** Sets or removes one, and says in a sentence which it did. */
    String toggle(Position position) {
        boolean added = names.remove(position.operation()) == null;
        if (added) {
            names.put(position.operation(), "");
        }
        return TEXT.get(added ? "bookmark.set" : "bookmark.removed", Messages.count(position.operation()));
    }

    /** Goes round to the first bookmark after the last. */
    Optional<Position> after(Position position) {
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(Position.after(requireNonNullElse(names.higherKey(position.done()), names.firstKey())));
    }
}
