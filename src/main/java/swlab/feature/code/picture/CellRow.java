package swlab.feature.code.picture;

import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;

/** Where the places of a row stand, when as many of them as fit are shown from {@code first} on. */
record CellRow(double x, double pitch, int first, int shown, int total) {
    /** The cells are as wide as they may be, and the row is scrolled so that the focus is in view with some room ahead. */
    static CellRow of(Rect room, double leastPitch, double largestPitch, int total, int focus) {
        int shown = Math.max(1, Math.min(total, (int) (room.width() / leastPitch)));
        double pitch = Math.min(Math.max(leastPitch, largestPitch), room.width() / shown);
        int first = Math.max(0, Math.min(total - shown, focus - shown * 3 / 4));
        return new CellRow(room.centerX() - pitch * shown / 2, pitch, first, shown, total);
    }

    int end() {
        return first + shown;
    }

    boolean shows(int index) {
        return index >= first && index < end();
    }

    double centre(int index) {
        return x + (index - first + 0.5) * pitch;
    }

    Rect cell(int index, double y, double height) {
        return new Rect(centre(index) - pitch / 2, y, pitch, height).inset(Math.min(4, pitch / 14), 0);
    }

    /** Writes the index of a place, unless it would run into its neighbours. */
    void number(Easel easel, String key, int index, double y) {
        Pen pen = Pen.mono(easel.noteSize(), Role.MUTED).centered();
        int every = (int) Math.ceil(pen.width(total + " ") / pitch);
        if (index % every == 0 && (every == 1 || (index > first && index < end() - 1))) {
            easel.sketch().text(key + index, centre(index), y, Integer.toString(index), pen);
        }
    }
}
