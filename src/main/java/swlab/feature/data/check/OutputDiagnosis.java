package swlab.feature.data.check;

import java.util.List;

/**
 * The mistake behind the wrong rows.
 *
 * @param proven true if running the mistake gives the user's output on every row; false if the errors only fit it
 * @param culprit the row whose value caused the first wrong result, or -1 if no one value did
 * @param rivals other mistakes that give the very same output on this input
 */
public record OutputDiagnosis(Mistake mistake, boolean proven, int culprit, List<Mistake> rivals) {}
