package swlab.shell.ui.playground;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import swlab.engine.picture.Face;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.SpreadBar;
import swlab.shell.ui.player.Workspace;

/** The row above the picture. It stays one row: first the algorithms' names give way, and then the demos' buttons. */
final class Toolbar extends VBox {
    /** What a button takes beyond its words, with its gap, and what a menu's arrow adds. */
    private static final double BUTTON_EMS = 2.3;

    private static final double ARROW_EMS = 1.5;
    private static final double MARGIN_EMS = 3;

    private final Settings settings;
    private final DemoBar demos;
    private final AlgorithmMenu algorithms;
    private final MenuButton algorithmButton;
    private final List<MenuButton> others = new ArrayList<>();

    Toolbar(App app, Workspace workspace, MenuButton view) {
        settings = app.settings();
        demos = new DemoBar(workspace);
        algorithms = new AlgorithmMenu(new PickerActions(app, workspace));
        algorithmButton = algorithms.button();
        others.addAll(new Pickers(app, workspace).buttons());
        Region menus = SpreadBar.group(
                Stream.concat(others.stream(), Stream.of(algorithmButton, view)).toArray(Node[]::new));
        others.add(view);
        getChildren().add(Controls.styled(new SpreadBar(demos, menus), "pickers"));
        widthProperty().addListener((property, old, now) -> fit());
        settings.onTextScale(this, (property, old, now) -> fit());
        workspace.player().playback().addListener((property, old, now) -> fit());
    }

    private void fit() {
        List<String> titles = algorithms.titles();
        String shortest = titles.get(titles.size() - 1);
        boolean folded = !fits(false, shortest);
        demos.folded().set(folded);
        algorithmButton.setText(
                titles.stream().filter(title -> fits(folded, title)).findFirst().orElse(shortest));
    }

    private boolean fits(boolean folded, String algorithmTitle) {
        List<String> words = new ArrayList<>(demos.words(folded));
        others.forEach(menu -> words.add(menu.getText()));
        words.add(algorithmTitle);
        double ems = words.stream()
                .mapToDouble(word -> Face.SANS.width(word, 1) + BUTTON_EMS)
                .sum();
        return ems + (others.size() + 2) * ARROW_EMS + MARGIN_EMS <= getWidth() / settings.em();
    }
}
