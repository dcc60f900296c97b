(* Rationals in lowest terms, and the real number that each operation on them gives. *)
From Coq Require Import QArith Qround Reals Qreals Lra Lia.
From Hardplus Require Import Operations Terms.
Local Open Scope R_scope.

Definition reduced (q : Q) : Q := match Qden q with xH => q | _ => Qred q end.
Definition qadd a b := reduced (a + b)%Q.
Definition qmul a b := reduced (a * b)%Q.
Definition qle a b := Qle_bool a b.
Definition qmin a b := if qle a b then a else b.
Definition qmax a b := if qle a b then b else a.
Definition qsame a b := match compare_literals a b with Eq => true | _ => false end.
Definition qfloor a := inject_Z (Qfloor a).
Definition whole (q : Q) : option Z := match Qden q with xH => Some (Qnum q) | _ => None end.

Lemma reduced_ok q : Q2R (reduced q) = Q2R q.
Proof. unfold reduced; destruct (Qden q); auto using Qeq_eqR, Qred_correct. Qed.

Lemma qadd_ok a b : Q2R (qadd a b) = Q2R a + Q2R b.
Proof. unfold qadd; now rewrite reduced_ok, Q2R_plus. Qed.

Lemma qmul_ok a b : Q2R (qmul a b) = Q2R a * Q2R b.
Proof. unfold qmul; now rewrite reduced_ok, Q2R_mult. Qed.

Lemma Q2R_whole n : Q2R (n # 1) = IZR n.
Proof. unfold Q2R; cbn; field. Qed.

Lemma qinv_ok a : Q2R (/ a) = / Q2R a.
Proof.
  destruct (Qeq_dec a 0) as [E | E]; [| now apply Q2R_inv].
  rewrite (Qeq_eqR _ _ E), (Qeq_eqR (/ a) 0), Q2R_whole, Rinv_0; [| rewrite E]; reflexivity.
Qed.

Lemma qle_spec a b : BoolSpec (Q2R a <= Q2R b) (Q2R b < Q2R a) (qle a b).
Proof.
  unfold qle; destruct Qle_bool eqn:E; constructor.
  - now apply Qle_Rle, Qle_bool_iff.
  - apply Qlt_Rlt, Qnot_le_lt; rewrite <- Qle_bool_iff; congruence.
Qed.

Lemma qsame_eq a b : qsame a b = true -> a = b.
Proof.
  unfold qsame; destruct compare_literals eqn:E; try easy; intro; now apply compare_literals_Eq.
Qed.

Lemma qmin_ok a b : Q2R (qmin a b) = Rmin (Q2R a) (Q2R b).
Proof. unfold qmin, Rmin; destruct (qle_spec a b), Rle_dec; lra. Qed.

Lemma qmax_ok a b : Q2R (qmax a b) = Rmax (Q2R a) (Q2R b).
Proof. unfold qmax, Rmax; destruct (qle_spec a b), Rle_dec; lra. Qed.

Lemma qfloor_ok a : Q2R (qfloor a) = floor (Q2R a).
Proof.
  pose proof (Qle_Rle _ _ (Qfloor_le a)) as below; pose proof (Qlt_Rlt _ _ (Qlt_floor a)) as above.
  unfold qfloor, floor, inject_Z in *; rewrite Q2R_whole in *; f_equal.
  apply Z.le_antisymm; [now apply Int_part_greatest |].
  apply Z.lt_succ_r, lt_IZR; pose (Int_part_bounds (Q2R a)); unfold Z.succ; lra.
Qed.

Lemma whole_ok q n : whole q = Some n -> Q2R q = IZR n.
Proof. destruct q as [m []]; try easy; intros [= <-]; apply Q2R_whole. Qed.

Lemma floor_rises x y : x <= y -> floor x <= floor y.
Proof. intro; apply IZR_le, Int_part_greatest; pose (Int_part_bounds x); lra. Qed.

#[export] Hint Rewrite reduced_ok qadd_ok qmul_ok qinv_ok qmin_ok qmax_ok qfloor_ok Q2R_opp
  Q2R_whole real_Q2R : reals.

Ltac reals := cbn [fst snd] in *; autorewrite with reals in *.

(* Splits on a comparison of rationals. *)
Ltac order := match goal with |- context [qle ?a ?b] => destruct (qle_spec a b) end.

(* Splits on each minimum, maximum and absolute value. *)
Ltac pieces :=
  unfold Rmin, Rmax, Rabs in *;
  repeat match goal with
         | |- context [Rle_dec ?a ?b] => destruct (Rle_dec a b)
         | |- context [Rcase_abs ?a] => destruct (Rcase_abs a)
         end.
