variable "subnet_id" {}

resource "terraform_data" "role" {
  provisioner "local-exec" {
    command = "sleep 0.1"
  }
}

resource "terraform_data" "task" {
  input = [var.subnet_id, terraform_data.role.id]

  provisioner "local-exec" {
    command = "sleep 0.4"
  }
}
