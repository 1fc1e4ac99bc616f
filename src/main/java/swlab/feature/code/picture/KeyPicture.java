package swlab.feature.code.picture;

import java.util.List;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;

/** One line that explains the frame, the grey cells, the bars and the arrows. What does not fit is left out. */
final class KeyPicture {
    private static final Messages TEXT = Messages.of(KeyPicture.class);

    private final Easel easel;
    private final List<Structure> marked;
    private final boolean hasWindow;
    private double x;

    KeyPicture(Easel easel, InputPicture input) {
        this.easel = easel;
        this.marked = input.marked();
        this.hasWindow = easel.run().walk.hasWindow();
    }

    double height() {
        return hasWindow || !marked.isEmpty() ? easel.noteSize() * 1.6 / easel.unit() : 0;
    }

    void draw(Rect band) {
        x = band.x();
        double size = easel.noteSize();
        if (hasWindow) {
            entry(band, "window", TEXT.get("key.window"), size * 0.9, Role.PLAIN, Look.FRAME);
            entry(band, "left", TEXT.get("key.left"), size * 0.9, Role.MUTED, Look.TINT);
        }
        for (Structure structure : marked) {
            Role role = easel.roles().apply(structure);
            entry(band, Easel.key(structure), TEXT.get("key.held", structure.name()), size * 0.35, role, Look.SOLID);
        }
        if (marked.stream().anyMatch(this::holdsBareIndices)) {
            words(band, "index", TEXT.get("key.index"), 0);
        }
    }

    private boolean holdsBareIndices(Structure structure) {
        return structure.traits().indexPart() == 0
                && !structure.traits().lookup().isEmpty();
    }

    private void entry(Rect band, String key, String text, double height, Role role, Look look) {
        double width = easel.noteSize() * 1.4;
        Rect sample = new Rect(x + 2, band.centerY() - height / 2, width, height);
        if (words(band, key, text, width + 8)) {
            easel.sketch().box("key/" + key + "-sample", sample, role, look);
        }
    }

    private boolean words(Rect band, String key, String text, double indent) {
        Pen pen = easel.note(Role.MUTED);
        double right = x + indent + pen.width(text) + 1;
        if (right > band.right()) {
            return false;
        }
        easel.sketch().label("key/" + key, Rect.between(x + indent, band.y(), right, band.bottom()), pen, text);
        x = right + pen.size() * 1.4;
        return true;
    }
}
