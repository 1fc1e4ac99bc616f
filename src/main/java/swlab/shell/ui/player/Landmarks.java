package swlab.shell.ui.player;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Shortcut;

/**
 * Goes to the next place of interest in a run, and round to the first after the last.
 *
 * @param tell is told if there is no such place
 */
public record Landmarks(Workspace workspace, Consumer<String> tell) {
    private static final Messages TEXT = Messages.of(Landmarks.class);

    public List<Shortcut> shortcuts() {
        return List.of(
                Shortcut.of(TEXT.get("jump.wrong"), this::toWrongResult, "D"),
                Shortcut.of(TEXT.get("jump.flip"), this::toFlip, "J"));
    }

    /** The places are numbers of operations done. */
    public void jump(BitSet places, String ifNone) {
        int next = places.nextSetBit(workspace.player().position().done() + 1);
        if (places.isEmpty()) {
            tell.accept(ifNone);
        } else {
            workspace.player().seek(Position.after(next >= 0 ? next : places.nextSetBit(0)));
        }
    }

    /** The caption then follows a lane that is wrong. */
    private void toWrongResult() {
        BitSet places = workspace.disagreements().get();
        jump(places, TEXT.get("jump.noWrong"));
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
        jump(flips.get(1, Math.max(1, flips.length())), TEXT.get("jump.noFlip"));
    }
}
