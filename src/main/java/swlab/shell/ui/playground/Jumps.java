package swlab.shell.ui.playground;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.MenuItem;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.Landmarks;
import swlab.shell.ui.player.Workspace;

/** The playground's bookmarks, and the other places that one can jump to. */
final class Jumps {
    private static final Messages TEXT = Messages.of(Jumps.class);

    private final Workspace workspace;
    private final Landmarks landmarks;

    Jumps(App app, Workspace workspace) {
        this.workspace = workspace;
        this.landmarks = new Landmarks(workspace, app::tell);
    }

    List<Shortcut> shortcuts() {
        List<Shortcut> keys = new ArrayList<>(landmarks.shortcuts());
        keys.add(Shortcut.of(TEXT.get("jump.mark"), this::toggleBookmark, "M"));
        keys.add(Shortcut.of(TEXT.get("jump.bookmark"), this::toBookmark, "N"));
        return keys;
    }

    List<MenuItem> items() {
        return shortcuts().stream()
                .map(jump ->
                        Controls.item(jump.meaning() + " (" + jump.keys().get(0).getDisplayText() + ")", jump.action()))
                .toList();
    }

    private void toBookmark() {
        BitSet marks = new BitSet();
        workspace
                .scenario()
                .bookmarks()
                .keySet()
                .forEach(done -> marks.set(
                        Math.min(done, workspace.playback().operations().count())));
        landmarks.jump(marks, TEXT.get("jump.noBookmark"));
    }

    private void toggleBookmark() {
        int done = workspace.player().position().operation();
        workspace.change(old -> {
            Map<Integer, String> marks = new HashMap<>(old.bookmarks());
            if (marks.remove(done) == null) {
                marks.put(done, "");
            }
            return old.withBookmarks(marks);
        });
    }
}
