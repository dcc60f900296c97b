(* What the kernel of Hardplus assumes, proved of Coq's reals. Each lemma has its name in
   docs/trust.md, and also says that its terms are defined. *)
From Coq Require Import Reals Lra Lia.
From Hardplus Require Import Operations.
Local Open Scope R_scope.

Lemma over_empty join empty a b f : integer a -> integer b -> b < a -> over join empty a b f = empty.
Proof.
  intros [m ->] [n ->] H%lt_IZR; unfold over; rewrite !Int_part_IZR.
  now replace (Z.to_nat _) with O by lia.
Qed.

Lemma over_last join empty a b f : integer a -> integer b -> a <= b ->
  over join empty a b f = join (over join empty a (b - 1) f) (f b).
Proof.
  intros [m ->] [n ->] H%le_IZR; unfold over; rewrite <- minus_IZR, !Int_part_IZR.
  now replace (Z.to_nat (n - m + 1)) with (S (Z.to_nat (n - 1 - m + 1))) by lia.
Qed.

Lemma inverse : forall x : R, x <> 0 -> x <> 0 /\ x * (1 / x) = 1.
Proof. split; [easy | now field]. Qed.

Lemma integer_closure :
  forall a : R, integer a -> forall b : R, integer b -> forall c : R, integer c -> integer (a + b
  * c).
Proof.
  intros ? [a ->] ? [b ->] ? [c ->]; exists (a + b * c)%Z; now rewrite plus_IZR, mult_IZR.
Qed.

Lemma integer_gap : forall a : R, integer a -> a > 0 -> a >= 1.
Proof. intros ? [a ->] H%lt_IZR; apply IZR_ge; lia. Qed.

Lemma floor_bounds : forall x : R, integer (floor x) /\ floor x <= x < floor x + 1.
Proof. split; [apply integer_IZR | apply Int_part_bounds]. Qed.

Lemma sum_empty :
  forall a : R, integer a -> forall b : R, integer b -> forall f : R -> R, b < a -> Sum a b (fun k
  : R => f k) = 0.
Proof. intros; now apply over_empty. Qed.

Lemma sum_last :
  forall a : R, integer a -> forall b : R, integer b -> forall f : R -> R, a <= b -> Sum a b (fun
  k : R => f k) = Sum a (b - 1) (fun k : R => f k) + f b.
Proof. intros; now apply (over_last Rplus). Qed.

Lemma prod_empty :
  forall a : R, integer a -> forall b : R, integer b -> forall f : R -> R, b < a -> Prod a b (fun
  k : R => f k) = 1.
Proof. intros; now apply over_empty. Qed.

Lemma prod_last :
  forall a : R, integer a -> forall b : R, integer b -> forall f : R -> R, a <= b -> Prod a b (fun
  k : R => f k) = Prod a (b - 1) (fun k : R => f k) * f b.
Proof. intros; now apply (over_last Rmult). Qed.

Lemma exp_add : forall x y : R, exp (x + y) = exp x * exp y.
Proof. exact exp_plus. Qed.

Lemma exp_above_line : forall x : R, exp x >= 1 + x.
Proof. intro; apply Rle_ge, exp_ineq1_le. Qed.

Lemma exp_log : forall x : R, x > 0 -> x > 0 /\ exp (ln x) = x.
Proof. split; [easy | now apply exp_ln]. Qed.

Lemma sqrt_square :
  forall x : R, x >= 0 -> (x >= 0 /\ (sqrt x >= 0 -> x >= 0)) /\ sqrt x >= 0 /\ sqrt x ^ 2 = x.
Proof. intros x H; pose proof (sqrt_pos x); rewrite pow2_sqrt; intuition lra. Qed.

Lemma power_step :
  forall x : R, forall n : R, integer n -> n >= 1 \/ x <> 0 -> ((n >= 0 \/ x <> 0) /\ (n - 1 >= 0
  \/ x <> 0)) /\ power x n = power x (n - 1) * x.
Proof.
  intros x ? [n ->] H; split; [lra |]; rewrite <- minus_IZR, !power_whole.
  destruct H as [H%Rge_le%le_IZR | H].
  - replace n with (Z.of_nat (S (Z.to_nat (n - 1)))) at 1 by lia.
    rewrite <- (Z2Nat.id (n - 1)), <- !pow_powerRZ, Nat2Z.id by lia; cbn; ring.
  - replace n with (n - 1 + 1)%Z at 1 by lia; now rewrite powerRZ_add, powerRZ_1.
Qed.

Lemma power_real :
  forall x y : R, x > 0 -> (((x > 0 \/ x = 0 /\ y > 0) \/ integer y /\ (y >= 0 \/ x <> 0)) /\ x >
  0) /\ power x y = exp (y * ln x).
Proof. split; [tauto | now apply power_positive]. Qed.

Lemma power_of_zero :
  forall y : R, y > 0 -> ((0 > 0 \/ 0 = 0 /\ y > 0) \/ integer y /\ (y >= 0 \/ 0 <> 0)) /\ power 0
  y = 0.
Proof. split; [tauto | now apply power_zero]. Qed.

Lemma abs_definition : forall x : R, Rabs x = If (x >= 0) x (- x).
Proof. intro; unfold Rabs, If; destruct Rcase_abs, decide; lra. Qed.

Lemma min_definition : forall x y : R, Rmin x y = If (x <= y) x y.
Proof. intros; unfold Rmin, If; destruct Rle_dec, decide; lra. Qed.

Lemma max_definition : forall x y : R, Rmax x y = If (x >= y) x y.
Proof. intros; unfold Rmax, If; destruct Rle_dec, decide; lra. Qed.

Lemma ceil_definition : forall x : R, ceil x = - floor (- x).
Proof. reflexivity. Qed.

Lemma hard_definition : forall y : R, hard y = If (y >= 0) y 0.
Proof. intro; apply max_definition. Qed.

Lemma thresh_definition : forall y : R, thresh y = If (y >= 0) 1 0.
Proof. reflexivity. Qed.

Lemma soft_definition : forall y : R, 1 + exp y > 0 /\ soft y = ln (1 + exp y).
Proof. intro y; pose proof (exp_pos y); split; [lra | reflexivity]. Qed.

Lemma completeness :
  forall S : R -> R, forall x b : R, S x > 0 /\ (forall y : R, S y > 0 -> y <= b) -> x <= Sup S <=
  b.
Proof.
  intros S x b [member above]; unfold Sup.
  destruct decide as [bounded | []]; [| now exists b].
  destruct decide as [inhabited | []]; [| now exists x].
  destruct Raxioms.completeness as [s [upper least]]; split; [now apply upper | now apply least].
Qed.
