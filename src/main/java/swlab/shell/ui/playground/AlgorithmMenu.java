package swlab.shell.ui.playground;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.playback.Run;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;

/** "Add an algorithm": any number of them may run on the same values. */
record AlgorithmMenu(PickerActions choices) {
    private static final Messages TEXT = Messages.of(AlgorithmMenu.class);

    MenuButton button() {
        return Controls.explained(
                Controls.orIcon(Feather.PLUS, Controls.menu("algorithm", TEXT.get("algorithm.add"), this::items)),
                TEXT.get("algorithm.help"));
    }

    /** What the button may say, longest first. */
    List<String> titles() {
        List<String> names = choices.lanes().stream()
                .map(id -> title(AlgorithmCatalogue.find(id)))
                .toList();
        String count = TEXT.get("algorithm.count", names.size());
        return switch (names.size()) {
            case 1 -> List.of(TEXT.get("algorithm.add"), TEXT.get("algorithm.add.short"));
            case 2 -> List.of(TEXT.get("algorithm.versus", names.get(0), names.get(1)), count);
            default -> List.of(count);
        };
    }

    private List<MenuItem> items() {
        List<String> lanes = choices.lanes();
        List<MenuItem> items = new ArrayList<>();
        Stream.concat(
                        AlgorithmCatalogue.all().stream(),
                        lanes.stream().map(AlgorithmCatalogue::find).filter(Algorithm::isFaulty))
                .forEach(each -> items.add(tick(each, lanes)));
        items.add(new SeparatorMenuItem());
        items.add(Controls.submenu(
                TEXT.get("algorithm.only"),
                AlgorithmCatalogue.all().stream()
                        .map(each -> Controls.item(title(each), () -> choices.lanes(List.of(each.id()))))
                        .toList()));
        items.add(new WhatIfMenu(choices.app(), choices.workspace()).menu());
        items.add(choices.fitItem());
        return items;
    }

    private String title(Algorithm algorithm) {
        return Run.title(algorithm, choices.workspace().playback().aggregation());
    }

    private MenuItem tick(Algorithm algorithm, List<String> lanes) {
        List<String> wanted = new ArrayList<>(lanes);
        if (!wanted.remove(algorithm.id())) {
            wanted.add(algorithm.id());
        }
        MenuItem item =
                Controls.check(title(algorithm), lanes.contains(algorithm.id()), unused -> choices.lanes(wanted));
        item.setDisable(wanted.isEmpty());
        return item;
    }
}
