package swlab.shell.ui;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;

/** The keys that work now. A long list takes two columns if there is room. */
final class ShortcutSheet extends HBox {
    private static final int SHORT_LIST = 14;
    private static final double EMS_FOR_TWO_COLUMNS = 66;
    private static final int KEYS_NAMED = 2;

    ShortcutSheet(List<Shortcut> shortcuts, double em, double room) {
        super(2.5 * em);
        boolean split = shortcuts.size() > SHORT_LIST && room > EMS_FOR_TWO_COLUMNS * em;
        int rows = split ? (shortcuts.size() + 1) / 2 : shortcuts.size();
        for (int from = 0; from < shortcuts.size(); from += rows) {
            GridPane grid = Controls.styled(new GridPane(), "keys");
            for (Shortcut shortcut : shortcuts.subList(from, Math.min(shortcuts.size(), from + rows))) {
                HBox keys = Controls.row();
                keys.setMinWidth(USE_PREF_SIZE);
                shortcut.keys().stream()
                        .map(Shortcut::name)
                        .distinct()
                        .limit(KEYS_NAMED)
                        .forEach(key -> keys.getChildren().add(Controls.styled(new Label(key), "key")));
                grid.addRow(grid.getRowCount(), keys, Controls.text(shortcut.meaning()));
            }
            getChildren().add(grid);
        }
    }
}
