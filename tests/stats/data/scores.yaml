# Expected values at 95% for the synthetic scores in this folder. test_synthetic.py says where they come from.
complete:
  r:
    icc_1_1: {estimate: 0.7888887, f_low: 0.6179576, f_high: 0.9015948}
    icc_2_1: {estimate: 0.7921184, f_low: 0.5903081, f_high: 0.9074476}
    icc_3_1: {estimate: 0.830223, f_low: 0.6822141, f_high: 0.9225016}
    icc_1_k: {estimate: 0.9181033, f_low: 0.8291337, f_high: 0.9648953}
    icc_2_k: {estimate: 0.9195579, f_low: 0.812121, f_high: 0.9671205}
    icc_3_k: {estimate: 0.9361847, f_low: 0.8655972, f_high: 0.9727598}
  prototype:
    icc_1_1: {estimate: 0.7888887, ci_low: 0.5412389, ci_high: 0.9295735}
    icc_1_k: {estimate: 0.9181033, ci_low: 0.7797042, ci_high: 0.975368}
    icc_2_1: {estimate: 0.7921184, ci_low: 0.5573417, ci_high: 0.928892, other_raters_low: 0.1685856, other_raters_high: 0.9299693}
    icc_2_k: {estimate: 0.9195579, ci_low: 0.790674, ci_high: 0.9751178, other_raters_low: 0.3782288, other_raters_high: 0.9755132}
    icc_3_1: {estimate: 0.830223, ci_low: 0.6549242, ci_high: 0.9365414}
    icc_3_k: {estimate: 0.9361847, ci_low: 0.8506067, ci_high: 0.9779127}
    sem: {estimate: 4.5843756, ci_low: 3.6550862, ci_high: 6.1014931}
    mdc: {estimate: 12.707241, ci_low: 10.1313822, ci_high: 16.912476}
    sem_consistency: {estimate: 4.046778, ci_low: 3.1775701, ci_high: 5.2673131}
two_raters:
  r:
    icc_1_1: {estimate: 0.8675247, f_low: 0.7425606, f_high: 0.934417}
    icc_2_1: {estimate: 0.867297, f_low: 0.740525, f_high: 0.934517}
    icc_3_1: {estimate: 0.8643263, f_low: 0.7347603, f_high: 0.9330439}
    icc_1_k: {estimate: 0.9290637, f_low: 0.8522637, f_high: 0.9660968}
    icc_2_k: {estimate: 0.9289331, f_low: 0.8509214, f_high: 0.9661502}
    icc_3_k: {estimate: 0.9272264, f_low: 0.847103, f_high: 0.9653623}
    mean_difference: {estimate: -0.5633333, ci_low: -2.9024896, ci_high: 1.775823, sd: 6.2643757}
  prototype:
    icc_1_1: {estimate: 0.8675247, ci_low: 0.4868198, ci_high: 0.984666}
    icc_1_k: {estimate: 0.9290637, ci_low: 0.6548471, ci_high: 0.9922738}
    icc_2_1: {estimate: 0.867297, ci_low: 0.4875949, ci_high: 0.9845617, other_raters_low: 0.1336292, other_raters_high: 0.9845618}
    icc_2_k: {estimate: 0.9289331, ci_low: 0.655548, ci_high: 0.9922208, other_raters_low: 0.2357546, other_raters_high: 0.9922208}
    icc_3_1: {estimate: 0.8643263, ci_low: 0.5041812, ci_high: 0.9829583}
    icc_3_k: {estimate: 0.9272264, ci_low: 0.6703729, ci_high: 0.9914059}
    sem: {estimate: 4.3733092, ci_low: 3.4014625, ci_high: 5.7782885}
    mdc: {estimate: 12.1221946, ci_low: 9.4283729, ci_high: 16.0165986}
    sem_consistency: {estimate: 4.4295825, ci_low: 3.4280883, ci_high: 5.8328682}
    mean_difference: {estimate: -0.5633333, ci_low: -2.9024896, ci_high: 1.775823, sd: 6.2643757}
    lower_limit_of_agreement: {estimate: -12.8415096, ci_low: -17.0248103, ci_high: -9.5302613}
    upper_limit_of_agreement: {estimate: 11.7148429, ci_low: 7.7916691, ci_high: 16.5834137}
incomplete:
  r:
    icc_1_1: {estimate: 0.8002031}
    icc_2_1: {estimate: 0.7980409, ms_error: 20.0107812}
    icc_3_1: {estimate: 0.8417586}
  prototype:
    icc_1_1: {estimate: 0.8002031, ci_low: 0.3502898, ci_high: 0.9740598}
    icc_1_k: {estimate: 0.9043868, ci_low: 0.5601121, ci_high: 0.9888495}
    icc_2_1: {estimate: 0.7980409, ci_low: 0.3630168, ci_high: 0.9726969, other_raters_low: 0.287775, other_raters_high: 0.9728789}
    icc_2_k: {estimate: 0.9032157, ci_low: 0.5737307, ci_high: 0.9882543, other_raters_low: 0.488294, other_raters_high: 0.9883339}
    icc_3_1: {estimate: 0.8417586, ci_low: 0.4821763, ci_high: 0.9754973}
    icc_3_k: {estimate: 0.9262699, ci_low: 0.6874141, ci_high: 0.9894763}
    sem: {estimate: 5.0062615, ci_low: 4.3350133, ci_high: 5.8485534}
    mdc: {estimate: 13.8766489, ci_low: 12.0160437, ci_high: 16.2113629}
    sem_consistency: {estimate: 4.4733412, ci_low: 3.336015, ci_high: 6.2355334}
repeats:
  r:
    icc_2_1: {estimate: 0.7896527}
    icc_3_1: {estimate: 0.8578762}
    icc_intra: {estimate: 0.9742225}
    sem: {estimate: 5.325734}
    sem_intra: {estimate: 1.7886992}
  prototype:
    icc_1_1: {estimate: 0.7839248, ci_low: 0.5619192, ci_high: 0.9041541}
    icc_1_k: {estimate: 0.9158536, ci_low: 0.7937316, ci_high: 0.9658706}
    icc_2_1: {estimate: 0.7896527, ci_low: 0.5828323, ci_high: 0.9036586, other_raters_low: 0.1157155, other_raters_high: 0.9091796}
    icc_2_k: {estimate: 0.9184481, ci_low: 0.807372, ci_high: 0.9656821, other_raters_low: 0.281905, other_raters_high: 0.9677754}
    icc_3_1: {estimate: 0.8578762, ci_low: 0.7224534, ci_high: 0.9313867}
    icc_3_k: {estimate: 0.9476669, ci_low: 0.8864797, ci_high: 0.9760326}
    sem: {estimate: 5.3257342, ci_low: 3.802194, ci_high: 8.2976707}
    mdc: {estimate: 14.762182, ci_low: 10.539144, ci_high: 22.9999698}
    sem_consistency: {estimate: 4.2000076, ci_low: 3.1180776, ci_high: 6.2617511}
    icc_intra: {estimate: 0.9742225, ci_low: 0.9420959, ci_high: 0.9886982}
    sem_intra: {estimate: 1.7886991, ci_low: 1.3936111, ci_high: 2.3387421}
    mdc_intra: {estimate: 4.9580209, ci_low: 3.8628928, ci_high: 6.4826623}
    mean_difference: {estimate: -2.9933333, ci_low: -6.0594509, ci_high: 0.0727842, sd: 5.7943897}
    lower_limit_of_agreement: {estimate: -14.3503372, ci_low: -19.3592198, ci_high: -10.3087435}
    upper_limit_of_agreement: {estimate: 8.3636705, ci_low: 3.9334304, ci_high: 13.8288531}
repeats_uneven:
  prototype:
    icc_1_1: {estimate: 0.785267, ci_low: 0.3209435, ci_high: 0.9695011}
    icc_1_k: {estimate: 0.8797194, ci_low: 0.4859307, ci_high: 0.9845144}
    icc_2_1: {estimate: 0.7909519, ci_low: 0.3513129, ci_high: 0.9697793, other_raters_low: 0.0, other_raters_high: 0.9701628}
    icc_2_k: {estimate: 0.8832754, ci_low: 0.5199579, ci_high: 0.9846578, other_raters_low: 0.0, other_raters_high: 0.9848555}
    icc_3_1: {estimate: 0.8351733, ci_low: 0.4124509, ci_high: 0.9784588}
    icc_3_k: {estimate: 0.9101847, ci_low: 0.5840216, ci_high: 0.9891121}
    sem: {estimate: 4.7988972, ci_low: 3.3618625, ci_high: 7.5825831}
    mdc: {estimate: 13.3018644, ci_low: 9.3186074, ci_high: 21.017848}
    sem_consistency: {estimate: 4.1468555, ci_low: 3.0738958, ci_high: 5.8675675}
    icc_intra: {estimate: 0.9182685, ci_low: 0.5275901, ci_high: 0.994412}
    sem_intra: {estimate: 2.4633424, ci_low: 2.0458246, ci_high: 3.272786}
    mdc_intra: {estimate: 6.8280366, ci_low: 5.6707365, ci_high: 9.0716999}
    mean_difference: {estimate: -3.6072464, ci_low: -6.013493, ci_high: -1.2009998, sd: 5.8713721}
    lower_limit_of_agreement: {estimate: -15.1151358, ci_low: -20.5079926, ci_high: -11.2459257}
    upper_limit_of_agreement: {estimate: 7.900643, ci_low: 4.1216219, ci_high: 13.1899085}
