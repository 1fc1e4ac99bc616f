package swlab.shell.ui.playground;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Breakdown;
import swlab.engine.playback.Position;
import swlab.engine.playback.Run;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.Workspace;

/** "What if…": runs a faulty version beside the right algorithm, on the user's own values where that is possible. */
record WhatIfMenu(App app, Workspace workspace) {
    private static final Messages TEXT = Messages.of(Mistake.class);

    /** The mistakes of the algorithm on the stage come first, and those of the others in submenus. */
    Menu menu() {
        Algorithm shown = workspace.playback().runs().get(0).algorithm().original();
        List<MenuItem> items = new ArrayList<>(items(shown));
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        AlgorithmCatalogue.all().stream()
                .filter(other -> !other.equals(shown)
                        && !AlgorithmCatalogue.faultyVersions(other).isEmpty())
                .forEach(other -> items.add(Controls.submenu(other.title(), items(other))));
        return Controls.submenu(TEXT.get("whatIf"), items);
    }

    private List<MenuItem> items(Algorithm right) {
        List<String> lanes = workspace.scenario().algorithms();
        return Stream.of(Mistake.values())
                .filter(mistake -> mistake.changesCode() && mistake.original().equals(right.id()))
                .map(mistake ->
                        Controls.choice(mistake.title(), lanes.contains(mistake.algorithmId()), () -> show(mistake)))
                .toList();
    }

    private void show(Mistake mistake) {
        LabAggregation<?> aggregation = workspace.playback().aggregation();
        if (!mistake.runsWith(aggregation)) {
            openExample(mistake);
            workspace.afterwards(() -> app.tell(TEXT.get("whatIf.example", aggregation.title())));
            return;
        }
        workspace.change(old -> old.withAlgorithms(List.of(mistake.algorithmId(), mistake.original())));
        workspace.afterwards(() -> report(mistake));
    }

    /** Does not tell what goes wrong, so that a lecturer can ask the room first. */
    private void report(Mistake mistake) {
        Run<?> run = workspace.playback().runs().get(0);
        if (!run.algorithm().id().equals(mistake.algorithmId())) {
            return;
        }
        Breakdown<?> breakdown = run.breakdown();
        int fails = run.firstWrong() > 0 || breakdown == null ? run.firstWrong() : breakdown.operation();
        if (fails > 0) {
            app.tell(
                    mistake.deed(),
                    new App.Offer(
                            TEXT.get("whatIf.go"), () -> workspace.player().seek(Position.after(fails))));
        } else if (mistake.isHarmless()) {
            app.tell(mistake.explanation());
        } else {
            app.tell(TEXT.get("whatIf.unnoticed"), new App.Offer(TEXT.get("whatIf.catch"), () -> openExample(mistake)));
        }
    }

    private void openExample(Mistake mistake) {
        workspace.open(ScenarioReader.read(mistake.example(), mistake.id()), Position.START);
    }
}
