package swlab.shell.ui.playground;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.MenuItem;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.Workspace;

/** Goes to the next place of interest, and round to the first after the last. */
final class Jumps {
    private static final Messages TEXT = Messages.of(Jumps.class);

    private final App app;
    private final Workspace workspace;

    Jumps(App app, Workspace workspace) {
        this.app = app;
        this.workspace = workspace;
    }

    List<Shortcut> shortcuts() {
        return List.of(
                Shortcut.of(TEXT.get("jump.disagreement"), this::toDisagreement, "D"),
                Shortcut.of(TEXT.get("jump.flip"), this::toFlip, "J"),
                Shortcut.of(TEXT.get("jump.mark"), this::toggleBookmark, "M"),
                Shortcut.of(TEXT.get("jump.bookmark"), this::toBookmark, "N"));
    }

    List<MenuItem> items() {
        return shortcuts().stream()
                .map(jump ->
                        Controls.item(jump.meaning() + " (" + jump.keys().get(0).getDisplayText() + ")", jump.action()))
                .toList();
    }

    /** The caption then follows a lane that is wrong. */
    private void toDisagreement() {
        BitSet places = workspace.disagreements().get();
        jump(places, workspace.playback().runs().size() > 1 ? "jump.agree" : "jump.alone");
        Player player = workspace.player();
        Frame frame = player.frame().get();
        if (!places.isEmpty() && !frame.isWrong(player.lane().get())) {
            IntStream.range(0, frame.lanes().size())
                    .filter(frame::isWrong)
                    .findFirst()
                    .ifPresent(player.lane()::set);
        }
    }

    /** Stops just before it, so that the next step shows it. */
    private void toFlip() {
        BitSet flips = workspace
                .playback()
                .runs()
                .get(workspace.player().lane().get())
                .costs()
                .flips();
        jump(flips.get(1, Math.max(1, flips.length())), "jump.noFlip");
    }

    private void toBookmark() {
        BitSet marks = new BitSet();
        workspace
                .scenario()
                .bookmarks()
                .keySet()
                .forEach(done -> marks.set(
                        Math.min(done, workspace.playback().operations().count())));
        jump(marks, "jump.noBookmark");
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

    private void jump(BitSet places, String noneKey) {
        int next = places.nextSetBit(workspace.player().position().done() + 1);
        if (places.isEmpty()) {
            app.tell(TEXT.get(noneKey));
        } else {
            workspace.player().seek(Position.after(next >= 0 ? next : places.nextSetBit(0)));
        }
    }
}
